title: Unusual process reads the memory of LSASS
id: 35abb3d7-7035-4f90-bc4d-8133c6662603
status: experimental
description: >-
  A shell, a dump tool or a program outside the system and program folders opened LSASS with the
  right to read its memory, where passwords and hashes are kept.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  category: process_access
detection:
  read:
    TargetImage|endswith: '\lsass.exe'
    GrantedAccess|re|i: '[13579bdf][0-9a-f]$'
  tool:
    SourceImage|endswith:
      - '\rundll32.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\regsvr32.exe'
  installed:
    SourceImage|contains:
      - ':\Windows\System32\'
      - ':\Windows\SysWOW64\'
      - ':\Windows\Sysmon'
      - ':\Program Files'
      - ':\ProgramData\Microsoft\Windows Defender\'
  condition: read and (tool or not installed)
falsepositives:
  - Process viewers and updaters that open every process
  - Security products installed in unusual folders
level: high
