title: Program copied to an administrative share
id: 3514540f-2092-45a3-8499-6400e185572f
status: experimental
description: >-
  Another machine wrote a program or script through ADMIN$ or a drive's hidden share. Tools are
  usually copied like this just before they are started remotely.
author: Parapet
date: 2026-12-26
tags:
  - attack.lateral-movement
  - attack.t1570
  - attack.t1021.002
logsource:
  product: windows
  service: security
detection:
  written:
    EventID: 5145
    ShareName|endswith:
      - '\ADMIN$'
      - '\C$'
      - '\D$'
    RelativeTargetName|endswith:
      - '.exe'
      - '.dll'
      - '.bat'
      - '.cmd'
      - '.ps1'
      - '.vbs'
    AccessList|contains: '%%4417'
  condition: written
falsepositives:
  - Software deployment and PsExec
level: medium
