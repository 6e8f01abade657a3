title: Event log cleared
id: 2eeb1eb5-3277-4da6-b3b7-994e33a38eed
status: experimental
description: >-
  Someone emptied a log other than Security, such as System, Sysmon or PowerShell. The event names
  the log and the account.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685.005
logsource:
  product: windows
  service: system
detection:
  cleared:
    EventID: 104
    Provider_Name: 'Microsoft-Windows-Eventlog'
  condition: cleared
falsepositives:
  - Preparing a machine image
  - Clearing a log while troubleshooting
level: medium
