title: Account lists its own privileges
id: c05f41a9-b17b-4129-8fcd-aca53a303858
status: experimental
description: >-
  Whoami was asked for the privileges or groups of the current account. Someone who has just taken
  over an account does this to learn what it can do.
author: Parapet
date: 2026-12-26
tags:
  - attack.discovery
  - attack.t1033
logsource:
  product: windows
  category: process_creation
detection:
  whoami:
    - Image|endswith: '\whoami.exe'
    - OriginalFileName: 'whoami.exe'
  detail:
    CommandLine|windash|contains:
      - ' -all'
      - ' -priv'
      - ' -groups'
  condition: whoami and detail
falsepositives:
  - Administrators checking their access
  - Scripts that test whether they are elevated
level: low
