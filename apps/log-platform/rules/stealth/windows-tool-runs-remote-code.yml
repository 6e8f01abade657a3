title: Signed Windows tool runs remote or inline code
id: 101bdb08-9252-43c0-88ee-29add75b21f8
status: experimental
description: >-
  Mshta, Regsvr32, Rundll32 or Msiexec was pointed at a URL, a WebDAV share or a script on its own
  command line. The code then runs under a name that Microsoft signed.
author: Parapet
date: 2026-12-26
tags:
  - attack.stealth
  - attack.t1218.005
  - attack.t1218.007
  - attack.t1218.010
  - attack.t1218.011
logsource:
  product: windows
  category: process_creation
detection:
  web_tool:
    - Image|endswith:
        - '\mshta.exe'
        - '\regsvr32.exe'
    - OriginalFileName:
        - 'mshta.exe'
        - 'regsvr32.exe'
  web_target:
    CommandLine|contains:
      - 'http:'
      - 'https:'
      - 'ftp:'
      - 'javascript:'
      - 'vbscript:'
  rundll_tool:
    - Image|endswith: '\rundll32.exe'
    - OriginalFileName: 'rundll32.exe'
  rundll_target:
    CommandLine|re|i: 'javascript:|RunHTMLApplication|^("[^"]*"|\S+)\s+["'']?\\{2,}[^\\]*(@|\d+\.\d+\.\d+\.\d+)'
  installer_tool:
    - Image|endswith: '\msiexec.exe'
    - OriginalFileName: 'msiexec.exe'
  installer_target:
    CommandLine|re|i: '[-/](i|package)\s*"?https?:'
  condition: all of web_* or all of rundll_* or all of installer_*
falsepositives:
  - Software that is installed straight from its maker's URL
  - Old intranet applications built on HTA
level: high
