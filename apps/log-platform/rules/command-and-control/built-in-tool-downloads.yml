title: Built-in tool downloads a file
id: 91960a2c-c4f5-47b9-8141-e54e123c1931
status: experimental
description: >-
  Certutil, Bitsadmin or a PowerShell command line fetched something from the web, or curl fetched
  a program or script. Intruders bring in their tools with what Windows already has.
author: Parapet
date: 2026-12-26
tags:
  - attack.command-and-control
  - attack.t1105
  - attack.t1197
logsource:
  product: windows
  category: process_creation
detection:
  url:
    CommandLine|contains:
      - 'http:'
      - 'https:'
      - 'ftp:'
  certutil_tool:
    - Image|endswith: '\certutil.exe'
    - OriginalFileName: 'certutil.exe'
  certutil_verb:
    CommandLine|windash|contains:
      - ' -urlcache'
      - ' -verifyctl'
  bits:
    - Image|endswith: '\bitsadmin.exe'
    - OriginalFileName: 'bitsadmin.exe'
  powershell:
    CommandLine|contains:
      - '.DownloadFile'
      - '.DownloadString'
      - 'Start-BitsTransfer'
      - 'Invoke-WebRequest*-OutF'
      - 'iwr *-OutF'
  curl_tool:
    - Image|endswith: '\curl.exe'
    - OriginalFileName: 'curl.exe'
  curl_file:
    CommandLine|re|i: '\s(-[a-z]*o|--output)\s.*\.(exe|dll|ps1|bat|vbs|hta|msi)\b'
  condition: url and (all of certutil_* or bits or powershell or all of curl_*)
falsepositives:
  - Installation scripts
  - Administrators fetching a tool on a server with no browser
level: medium
