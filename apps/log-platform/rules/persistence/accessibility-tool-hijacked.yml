title: Shell opened on the logon screen
id: 7e271c22-32ea-47b9-a771-dbe2d906257c
status: experimental
description: >-
  Winlogon or an accessibility helper started a shell in place of Sticky Keys or a similar tool,
  or a command set this up. It gives a SYSTEM prompt to anyone who reaches the logon screen.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1546.008
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    CommandLine|contains:
      - 'sethc.exe'
      - 'utilman.exe'
      - 'osk.exe'
      - 'magnify.exe'
      - 'narrator.exe'
      - 'displayswitch.exe'
  opened_by:
    ParentImage|endswith:
      - '\winlogon.exe'
      - '\atbroker.exe'
      - '\utilman.exe'
  opened_shell:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
    - OriginalFileName:
        - 'cmd.exe'
        - 'powershell.exe'
        - 'pwsh.dll'
  debugger:
    CommandLine|contains|all:
      - 'Image File Execution Options'
      - 'Debugger'
  replaced:
    CommandLine|contains:
      - 'copy *\cmd.exe'
      - 'mklink *\cmd.exe'
  condition: tool and (all of opened_* or debugger or replaced)
falsepositives:
  - An administrator recovering a machine whose password was lost
level: high
