title: PowerShell runs an encoded command
id: ffe3eaac-fdc9-4e88-afb5-985ba313eb9d
status: experimental
description: >-
  PowerShell was given its command as Base64, which hides it from anyone who reads the command
  line. Decode it as UTF-16, or look for the script block that PowerShell logged at the same
  moment.
author: Parapet
date: 2026-12-26
tags:
  - attack.execution
  - attack.stealth
  - attack.t1059.001
  - attack.t1027.010
logsource:
  product: windows
  category: process_creation
detection:
  powershell:
    - Image|endswith:
        - '\powershell.exe'
        - '\pwsh.exe'
    - OriginalFileName:
        - 'powershell.exe'
        - 'pwsh.dll'
  encoded:
    CommandLine|re|i: '\s[-/–—―]{1,2}(e|ec|en|enc|enco|encod|encode[a-z]*)"?\s+["'']?[a-z0-9+/]{16}'
  condition: powershell and encoded
falsepositives:
  - Management tools such as Ansible, Configuration Manager and some editors, which encode commands to avoid quoting them
level: high
