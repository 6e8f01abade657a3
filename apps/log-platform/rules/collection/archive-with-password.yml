title: Files packed into an archive with a password
id: 5690074d-7be2-440f-87f8-00862e22db8c
status: experimental
description: >-
  7-Zip or RAR made an encrypted archive from the command line. Stolen data is packed like this so
  that nothing can inspect it on the way out. The command line shows what was taken.
author: Parapet
date: 2026-12-26
tags:
  - attack.collection
  - attack.t1560.001
logsource:
  product: windows
  category: process_creation
detection:
  archiver:
    - Image|endswith:
        - '\7z.exe'
        - '\7za.exe'
        - '\7zr.exe'
        - '\rar.exe'
        - '\winrar.exe'
    - OriginalFileName:
        - '7z.exe'
        - '7za.exe'
        - '7zr.exe'
        - 'rar.exe'
        - 'winrar.exe'
  add:
    CommandLine|contains:
      - ' a '
      - ' u '
  password:
    CommandLine|contains:
      - ' -p'
      - ' -hp'
  condition: archiver and add and password
falsepositives:
  - Backup scripts that encrypt their archives
level: medium
