title: Office application starts a command interpreter
id: 464afdc0-1c51-4be8-afcd-3265aa3c35c9
status: experimental
description: >-
  Word, Excel or another Office application started a shell, a script host or a tool that runs
  downloaded code. A macro or an exploit in a document usually takes this as its first step.
author: Parapet
date: 2026-12-26
tags:
  - attack.initial-access
  - attack.execution
  - attack.t1566.001
  - attack.t1204.002
logsource:
  product: windows
  category: process_creation
detection:
  office:
    ParentImage|endswith:
      - '\winword.exe'
      - '\excel.exe'
      - '\powerpnt.exe'
      - '\outlook.exe'
      - '\onenote.exe'
      - '\msaccess.exe'
      - '\mspub.exe'
      - '\visio.exe'
      - '\eqnedt32.exe'
  child:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
        - '\regsvr32.exe'
        - '\certutil.exe'
        - '\bitsadmin.exe'
        - '\curl.exe'
        - '\schtasks.exe'
        - '\wmic.exe'
    - OriginalFileName:
        - 'cmd.exe'
        - 'powershell.exe'
        - 'pwsh.dll'
        - 'wscript.exe'
        - 'cscript.exe'
        - 'mshta.exe'
        - 'regsvr32.exe'
        - 'certutil.exe'
        - 'bitsadmin.exe'
        - 'curl.exe'
        - 'schtasks.exe'
        - 'wmic.exe'
  condition: office and child
falsepositives:
  - Business macros and add-ins that call batch files or scripts
level: high
