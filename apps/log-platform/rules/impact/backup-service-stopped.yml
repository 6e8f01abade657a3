title: Command stops a backup service
id: c681129c-32a5-448e-bf9b-6aa1041b8cd5
status: experimental
description: >-
  A command stopped, disabled or killed backup software. Ransomware does this so that it can
  encrypt the backups too.
author: Parapet
date: 2026-12-26
tags:
  - attack.impact
  - attack.t1489
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\net.exe'
        - '\sc.exe'
        - '\taskkill.exe'
    - OriginalFileName:
        - 'net.exe'
        - 'sc.exe'
        - 'taskkill.exe'
  verb:
    CommandLine|windash|contains:
      - ' stop '
      - ' delete '
      - 'disabled'
      - ' -im '
  service:
    CommandLine|contains:
      - 'veeam'
      - 'BackupExec'
      - 'acronis'
      - 'wbengine'
      - ' vss'
      - 'SQLWriter'
  condition: tool and verb and service
falsepositives:
  - Upgrades and maintenance of the backup software
level: medium
