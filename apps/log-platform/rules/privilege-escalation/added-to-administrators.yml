title: Account added to an administrators' group
id: 73a98a6c-728d-4e09-b0c4-68f3e2d30663
status: experimental
description: >-
  An account joined the local Administrators group, or Domain, Schema or Enterprise Admins. Groups
  are recognised by their SID, so the language of Windows does not matter.
author: Parapet
date: 2026-12-26
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1098.007
logsource:
  product: windows
  service: security
detection:
  added:
    EventID:
      - 4728
      - 4732
      - 4756
  group:
    - TargetSid: 'S-1-5-32-544'
    - TargetSid|endswith:
        - '-512'
        - '-518'
        - '-519'
  condition: added and group
falsepositives:
  - Approved changes of access
  - Windows setup and joining a domain
level: medium
