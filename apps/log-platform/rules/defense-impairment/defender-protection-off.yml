title: Microsoft Defender protection turned off or narrowed
id: e9d4f92b-f02f-47e5-9941-6984a96c3c12
status: experimental
description: >-
  Defender reported that real-time protection or scanning was turned off, or that it was given a
  new exclusion.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685
logsource:
  product: windows
  service: windefend
detection:
  turned_off:
    EventID:
      - 5001
      - 5010
      - 5012
  changed:
    EventID: 5007
  exclusion:
    - New Value|contains: '\Exclusions\'
    - NewValue|contains: '\Exclusions\'
  condition: turned_off or (changed and exclusion)
falsepositives:
  - Installing another antivirus product
  - Exclusions that an administrator rolled out
level: medium
