title: User account replicates directory secrets
id: 0150aed4-ef8c-4016-a20e-f9bbcc25109c
status: experimental
description: >-
  An account that is not a computer asked a domain controller for the changes that include
  password hashes. Normally only other domain controllers do so; the attack is known as DCSync.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1003.006
logsource:
  product: windows
  service: security
detection:
  replication:
    EventID: 4662
    Properties|contains: '1131f6ad-9c07-11d1-f79f-00c04fc2dcd2'
  expected:
    - SubjectUserName|endswith: '$'
    - SubjectUserName|startswith: 'MSOL_'
  condition: replication and not expected
falsepositives:
  - Directory synchronisation or password audit tools under an account of their own
level: critical
