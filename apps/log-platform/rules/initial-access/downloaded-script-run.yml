title: Script run from a download, attachment or archive
id: ffe2c3bd-62fd-48fa-b14d-9788791ceaa4
status: experimental
description: >-
  Windows Script Host or Mshta ran a file from the Downloads folder, from Outlook's attachment
  cache or straight out of an archive. Phishing often delivers its loader as such a script.
author: Parapet
date: 2026-12-26
tags:
  - attack.initial-access
  - attack.execution
  - attack.t1566.001
  - attack.t1059.005
  - attack.t1059.007
logsource:
  product: windows
  category: process_creation
detection:
  host:
    - Image|endswith:
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
    - OriginalFileName:
        - 'wscript.exe'
        - 'cscript.exe'
        - 'mshta.exe'
  place:
    CommandLine|contains:
      - '\Downloads\'
      - '\Content.Outlook\'
      - '\Temp\Temp?_'
      - '\Temp\7z'
      - '\Temp\Rar$'
      - '.zip\'
      - '.zip.???\'
  condition: host and place
falsepositives:
  - An administrator running a vendor's script just after downloading it
level: medium
