title: Command uploads files to another site
id: c1360f3a-05d4-42e9-a07b-ef18bbfcbad0
status: experimental
description: >-
  Rclone, curl or PowerShell sent local files to remote storage. The command line shows which
  files left and where they went.
author: Parapet
date: 2026-12-26
tags:
  - attack.exfiltration
  - attack.t1567.002
  - attack.t1048
logsource:
  product: windows
  category: process_creation
detection:
  rclone_tool:
    - Image|endswith: '\rclone.exe'
    - OriginalFileName: 'rclone.exe'
  rclone_verb:
    CommandLine|contains:
      - ' copy'
      - ' sync '
      - ' move'
  curl_tool:
    - Image|endswith: '\curl.exe'
    - OriginalFileName: 'curl.exe'
  curl_file:
    CommandLine|re: '\s(-[skSL]*T\s|--upload-file\s|(-F|--form|--data-binary)\s+\S*@)'
  powershell:
    CommandLine|contains:
      - '.UploadFile('
      - 'http* -InFile '
      - ' -InFile *http'
  condition: all of rclone_* or all of curl_* or powershell
falsepositives:
  - Backups to cloud storage
  - Build jobs that publish their results
level: high
