title: Accepted logon from the network
id: b53b1524-dcef-44e3-bbe9-05bf8c3b1479
name: parapet_remote_logon_accepted
status: experimental
description: >-
  A user logged on from another machine, or was given a Kerberos ticket. It only tags its events,
  for the rule that looks for one after many failures.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.001
logsource:
  product: windows
  service: security
detection:
  logon:
    EventID: 4624
    LogonType:
      - 3
      - 8
      - 10
  ticket:
    EventID: 4768
    Status: '0x0'
  not_a_person:
    - TargetUserName|endswith: '$'
    - TargetUserSid: S-1-5-7
  condition: (logon or ticket) and not not_a_person
falsepositives:
  - Every ordinary logon
level: informational
