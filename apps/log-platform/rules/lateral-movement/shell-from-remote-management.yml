title: Shell started through WMI or WinRM
id: 4c82009d-fb6a-453d-a6f4-6c26d27cb7a4
status: experimental
description: >-
  WMI or Windows Remote Management started an interpreter, or a shell sent its output to an
  administrative share. This is the receiving end of a command from another machine.
author: Parapet
date: 2026-12-26
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1047
  - attack.t1021.006
logsource:
  product: windows
  category: process_creation
detection:
  parent:
    ParentImage|endswith:
      - '\WmiPrvSE.exe'
      - '\wsmprovhost.exe'
      - '\winrshost.exe'
  output:
    CommandLine|contains:
      - '>*\ADMIN$\__'
      - '>*\C$\__output'
  shell:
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
  condition: shell and (parent or output)
falsepositives:
  - Configuration Manager and monitoring agents
  - Administrators using PowerShell remoting
level: medium
