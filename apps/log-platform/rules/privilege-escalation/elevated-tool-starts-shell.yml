title: Self-elevating Windows tool starts a shell
id: b4e8f884-4334-4504-94e3-373b3c16d027
status: experimental
description: >-
  A Windows tool that elevates without a prompt started an interpreter instead of its own window.
  This is the second half of most User Account Control bypasses.
author: Parapet
date: 2026-12-26
tags:
  - attack.privilege-escalation
  - attack.t1548.002
logsource:
  product: windows
  category: process_creation
detection:
  parent:
    ParentImage|endswith:
      - '\fodhelper.exe'
      - '\computerdefaults.exe'
      - '\eventvwr.exe'
      - '\sdclt.exe'
      - '\wsreset.exe'
      - '\slui.exe'
  child:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
    - OriginalFileName:
        - 'cmd.exe'
        - 'powershell.exe'
        - 'pwsh.dll'
        - 'wscript.exe'
        - 'cscript.exe'
        - 'mshta.exe'
  condition: parent and child
falsepositives:
  - Rare outside security tests
level: high
