title: PowerShell script tampers with malware scanning
id: f22d09d7-4e02-49e3-b7a6-938e71206ea5
status: experimental
description: >-
  A script names the internals of the Antimalware Scan Interface or of PowerShell's own logging.
  Scripts touch these to stop their later commands from being scanned or recorded.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685
logsource:
  product: windows
  category: ps_script
detection:
  internals:
    ScriptBlockText|contains:
      - 'amsiInitFailed'
      - 'Automation.AmsiUtils'
      - 'AmsiScanBuffer'
      - 'cachedGroupPolicySettings'
      - 'PSEtwLogProvider'
  condition: internals
falsepositives:
  - Security tools whose scripts search for these same words
level: high
