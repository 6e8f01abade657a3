title: Command copies the SAM or Active Directory database
id: 19ee1b51-26c9-4da9-a6a4-24d705c0425f
status: experimental
description: >-
  A command saved the SAM or SECURITY hive, or copied NTDS.dit. These hold the password hashes of
  the machine or of the whole domain.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1003.002
  - attack.t1003.003
  - attack.t1003.004
logsource:
  product: windows
  category: process_creation
detection:
  hive_tool:
    - Image|endswith: '\reg.exe'
    - OriginalFileName: 'reg.exe'
  hive_verb:
    CommandLine|re|i: '\s(save|export)\s+"?(hklm|hkey_local_machine)\\(sam|security)\\?("|\s)'
  media_tool:
    - Image|endswith: '\ntdsutil.exe'
    - OriginalFileName: 'ntdsutil.exe'
  media_verb:
    CommandLine|contains:
      - 'ifm'
      - 'cr* fu'
  file:
    CommandLine|contains:
      - '\NTDS\ntds.dit'
      - '\System32\config\SAM'
      - 'ShadowCopy*\config\SECURITY'
  condition: all of hive_* or all of media_* or file
falsepositives:
  - Backup scripts
  - Making installation media for a new domain controller
level: high
