title: Command looks for saved passwords
id: c533a16b-2fe3-40d1-9481-a0391a027879
status: experimental
description: >-
  A command listed saved credentials, revealed Wi-Fi keys, or reached for passwords in Group
  Policy files, the registry or a browser's store.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1555.003
  - attack.t1555.004
  - attack.t1552.002
  - attack.t1552.006
logsource:
  product: windows
  category: process_creation
detection:
  vault_tool:
    - Image|endswith:
        - '\cmdkey.exe'
        - '\vaultcmd.exe'
    - OriginalFileName:
        - 'cmdkey.exe'
        - 'vaultcmd.exe'
  vault_verb:
    CommandLine|windash|contains: ' -l'
  other:
    CommandLine|contains:
      - 'cpassword'
      - 'wlan*key=clear'
      - ' query *f password'
      - '\User Data\\*\Login Data'
      - '\logins.json'
  condition: all of vault_* or other
falsepositives:
  - Help desk staff looking for a stale password
  - Moving a browser profile to a new machine
level: medium
