title: Run key points to a script or an unusual folder
id: 206e78d3-1528-479c-87c3-526b3b5397f6
status: experimental
description: >-
  A registry value that runs at every logon was set to a script, an interpreter or a program in a
  temporary or shared folder.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.t1547.001
logsource:
  product: windows
  category: registry_set
detection:
  key:
    TargetObject|contains:
      - '\CurrentVersion\Run\'
      - '\Policies\Explorer\Run\'
      - '\Winlogon\Shell'
      - '\Winlogon\Userinit'
      - '\Environment\UserInitMprLogonScript'
  command:
    Details|contains:
      - '\Users\Public\'
      - '\Temp\'
      - '\PerfLogs\'
      - '%TEMP%'
      - '%PUBLIC%'
      - 'powershell'
      - 'mshta'
      - 'wscript'
      - 'cscript'
      - 'regsvr32'
      - '.vbs'
      - '.bat'
      - '.ps1'
      - '.hta'
  condition: key and command
falsepositives:
  - Logon scripts that an administrator set up through the registry
level: medium
