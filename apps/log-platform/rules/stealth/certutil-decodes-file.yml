title: Certutil decodes or encodes a file
id: fb09038c-5b6b-45ca-8953-39d3508a81c3
status: experimental
description: >-
  Certutil converted a file to or from Base64 or hexadecimal. This turns a harmless-looking text
  file into a program, or prepares data to be carried out as text.
author: Parapet
date: 2026-12-26
tags:
  - attack.stealth
  - attack.t1140
logsource:
  product: windows
  category: process_creation
detection:
  certutil:
    - Image|endswith: '\certutil.exe'
    - OriginalFileName: 'certutil.exe'
  verb:
    CommandLine|windash|contains:
      - ' -decode'
      - ' -encode'
  condition: certutil and verb
falsepositives:
  - Converting certificates between formats
level: medium
