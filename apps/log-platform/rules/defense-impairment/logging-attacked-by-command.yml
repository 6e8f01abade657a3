title: Command clears or turns off logging
id: c882b6c6-ab6d-4b77-944e-aa956fb16c8e
status: experimental
description: >-
  A command emptied or disabled an event log, turned auditing off, or unloaded Sysmon. Expect a
  gap in this machine's logs afterwards.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685.001
  - attack.t1685.005
logsource:
  product: windows
  category: process_creation
detection:
  wevtutil_tool:
    - Image|endswith: '\wevtutil.exe'
    - OriginalFileName: 'wevtutil.exe'
  wevtutil_verb:
    CommandLine|windash|contains:
      - ' cl '
      - ' clear-log '
      - ' -e:false'
      - ' -enabled:false'
  auditpol_tool:
    - Image|endswith: '\auditpol.exe'
    - OriginalFileName: 'auditpol.exe'
  auditpol_verb:
    CommandLine|windash|contains:
      - ' -clear'
      - ' -remove'
      - ' -success:disable'
  other:
    CommandLine|contains:
      - 'Clear-EventLog'
      - 'ClearEventLog'
      - 'Remove-EventLog'
      - 'unload SysmonDrv'
  condition: all of wevtutil_* or all of auditpol_* or other
falsepositives:
  - Scripts that prepare a machine image
  - Upgrading Sysmon
level: high
