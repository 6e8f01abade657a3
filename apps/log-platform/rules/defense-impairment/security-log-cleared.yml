title: Security log cleared
id: f34de06f-85b0-4d2f-ad28-91d2f56e24ad
status: experimental
description: >-
  Someone emptied the Security log. What it held is gone from this machine, so look for a
  forwarded copy, and at what the same account did in other logs.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685.005
logsource:
  product: windows
  service: security
detection:
  cleared:
    EventID: 1102
    Provider_Name: 'Microsoft-Windows-Eventlog'
  condition: cleared
falsepositives:
  - Preparing a machine image
  - An administrator clearing a full log
level: high
