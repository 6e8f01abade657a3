title: Registry handler planted to bypass User Account Control
id: 59bd5e70-3335-4d46-8964-d16d253f34a4
status: experimental
description: >-
  A user's own registry was given a command for a handler that self-elevating Windows tools open.
  The next start of such a tool runs that command as administrator, with no prompt.
author: Parapet
date: 2026-12-26
tags:
  - attack.privilege-escalation
  - attack.t1548.002
logsource:
  product: windows
  category: registry_set
detection:
  handler:
    TargetObject|startswith:
      - 'HKU\'
      - 'HKCU\'
    TargetObject|contains:
      - '\ms-settings\shell\open\command'
      - '\ms-settings\CurVer'
      - '\mscfile\shell\open\command'
      - '\exefile\shell\runas\command'
      - '\Folder\shell\open\command'
  condition: handler
falsepositives:
  - Rare outside security tests
level: high
