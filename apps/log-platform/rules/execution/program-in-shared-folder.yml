title: Program runs from a folder that anyone can write to
id: 74263ae0-e99f-4fe1-85af-af01e8a5e69f
status: experimental
description: >-
  A program started from Public, PerfLogs, the Recycle Bin or a Windows folder that normally holds
  no programs. Intruders keep tools there because the path is the same on every machine.
author: Parapet
date: 2026-12-26
tags:
  - attack.execution
  - attack.stealth
  - attack.t1204.002
  - attack.t1036
logsource:
  product: windows
  category: process_creation
detection:
  place:
    Image|contains:
      - ':\Users\Public\'
      - ':\PerfLogs\'
      - ':\$Recycle.Bin\'
      - ':\Windows\Tasks\'
      - ':\Windows\Fonts\'
      - ':\Windows\Debug\'
      - ':\Windows\Help\'
  condition: place
falsepositives:
  - Portable tools that people share through the Public folder
level: medium
