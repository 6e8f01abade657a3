title: Command destroys shadow copies or backups
id: 33a67205-c065-41a9-956a-da5cee4349d8
status: experimental
description: >-
  A command deleted shadow copies or the backup catalogue, or turned off Windows recovery.
  Ransomware does this moments before it encrypts.
author: Parapet
date: 2026-12-26
tags:
  - attack.impact
  - attack.t1490
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\vssadmin.exe'
        - '\wmic.exe'
        - '\wbadmin.exe'
        - '\bcdedit.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
    - OriginalFileName:
        - 'vssadmin.exe'
        - 'wmic.exe'
        - 'wbadmin.exe'
        - 'bcdedit.exe'
        - 'powershell.exe'
        - 'pwsh.dll'
  verb:
    CommandLine|contains:
      - 'delete*shadows'
      - 'shadowcopy*delete'
      - 'Win32_ShadowCopy*Remove-'
      - 'delete catalog'
      - 'delete systemstatebackup'
      - 'delete backup'
      - 'recoveryenabled no'
      - 'bootstatuspolicy ignoreallfailures'
  condition: tool and verb
falsepositives:
  - An administrator freeing disk space
  - Backup software that removes its own snapshots
level: critical
