title: User account created
id: 4a2bf1a9-d08b-4bde-ac56-3a88573ae639
status: experimental
description: >-
  A local or domain user account was created. Intruders add accounts so that they can come back,
  so check that someone asked for this one.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.t1136.001
  - attack.t1136.002
logsource:
  product: windows
  service: security
detection:
  created:
    EventID: 4720
  setup:
    TargetUserName:
      - 'defaultuser0'
      - 'WDAGUtilityAccount'
  condition: created and not setup
falsepositives:
  - New staff and new service accounts
  - The first account of a newly installed machine
level: low
