title: Well-known tool runs under another name
id: 69b6a652-594e-4500-808e-9d9c53b17a53
status: experimental
description: >-
  The name built into this program is that of a shell or an administration tool, but its file is
  called something else. Renaming defeats defences that look only at file names. Only Sysmon
  records the built-in name.
author: Parapet
date: 2026-12-26
tags:
  - attack.stealth
  - attack.t1036.003
logsource:
  product: windows
  category: process_creation
detection:
  built_as:
    OriginalFileName:
      - 'cmd.exe'
      - 'powershell.exe'
      - 'wscript.exe'
      - 'cscript.exe'
      - 'mshta.exe'
      - 'rundll32.exe'
      - 'regsvr32.exe'
      - 'certutil.exe'
      - 'bitsadmin.exe'
      - 'wmic.exe'
      - 'netsh.exe'
      - 'ftp.exe'
      - 'procdump'
      - 'psexec.c'
      - 'adfind.exe'
      - 'rclone.exe'
  own_name:
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\rundll32.exe'
      - '\regsvr32.exe'
      - '\certutil.exe'
      - '\bitsadmin.exe'
      - '\wmic.exe'
      - '\netsh.exe'
      - '\ftp.exe'
      - '\procdump*.exe'
      - '\psexec*.exe'
      - '\adfind.exe'
      - '\rclone.exe'
  condition: built_as and not own_name
falsepositives:
  - Products that ship a private copy of one of these tools
level: high
