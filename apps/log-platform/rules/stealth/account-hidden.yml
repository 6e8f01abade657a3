title: Command hides an account
id: d604f7c0-edb8-48d9-a49b-df3f889cd4b7
status: experimental
description: >-
  A command kept an account off the logon screen, or created one whose name ends in a dollar sign,
  which net user leaves out of its list.
author: Parapet
date: 2026-12-26
tags:
  - attack.stealth
  - attack.persistence
  - attack.t1564.002
logsource:
  product: windows
  category: process_creation
detection:
  screen:
    CommandLine|contains|all:
      - '\SpecialAccounts\UserList'
      - ' 0'
  dollar_tool:
    - Image|endswith:
        - '\net.exe'
        - '\net1.exe'
    - OriginalFileName:
        - 'net.exe'
        - 'net1.exe'
  dollar_name:
    CommandLine|re|i: '\suser\s+"?[^\s"]+\$"?\s(.*\s)?/ad'
  condition: screen or all of dollar_*
falsepositives:
  - Kiosks and support tools that hide their own account
level: high
