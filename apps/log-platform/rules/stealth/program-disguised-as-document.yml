title: Program disguised as a document
id: 39de2f6d-9851-4ea9-98a5-d299c717eff9
status: experimental
description: >-
  A program's name ends in a document's extension followed by its real one, or holds the character
  that reverses the text after it. Both make it look safe to open.
author: Parapet
date: 2026-12-26
tags:
  - attack.stealth
  - attack.execution
  - attack.t1036.007
  - attack.t1036.002
logsource:
  product: windows
  category: process_creation
detection:
  double_extension:
    Image|re|i: '\.(pdf|docx?|xlsx?|pptx?|rtf|txt|jpe?g|png)[ _]*\.(exe|scr|com|pif)$'
    Image|contains:
      - '.pdf'
      - '.doc'
      - '.xls'
      - '.ppt'
      - '.rtf'
      - '.txt'
      - '.jp'
      - '.png'
  reversed:
    Image|contains: "\u202E"
  condition: double_extension or reversed
falsepositives:
  - Self-extracting archives that are named after their content
level: high
