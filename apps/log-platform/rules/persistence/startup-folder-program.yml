title: Program or script placed in a Startup folder
id: 3e3e52e2-653c-4e87-8d20-a09e1158481f
status: experimental
description: >-
  A program or script was written to a Startup folder, from which it runs at each logon. Ordinary
  software puts only shortcuts there.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.t1547.001
logsource:
  product: windows
  category: file_event
detection:
  file:
    TargetFilename|contains: '\Start Menu\Programs\Startup\'
    TargetFilename|endswith:
      - '.exe'
      - '.scr'
      - '.bat'
      - '.cmd'
      - '.vbs'
      - '.vbe'
      - '.js'
      - '.jse'
      - '.wsf'
      - '.hta'
      - '.ps1'
  condition: file
falsepositives:
  - Scripts that map drives or printers at logon
level: medium
