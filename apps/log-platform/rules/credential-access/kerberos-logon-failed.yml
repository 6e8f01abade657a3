title: Failed Kerberos logons
id: 74a7ed90-faa2-4598-bf63-26e9206ca620
name: parapet_kerberos_logon_failed
status: experimental
description: >-
  A domain controller refused a ticket for a wrong password or an unknown name. It only tags its
  events, for the rules that count failures.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.001
  - attack.t1110.003
logsource:
  product: windows
  service: security
detection:
  wrong_password:
    EventID: 4771
    Status: '0x18'
  unknown_name:
    EventID: 4768
    Status: '0x6'
  computer:
    TargetUserName|endswith: '$'
  condition: (wrong_password or unknown_name) and not computer
falsepositives:
  - A mistyped password
level: informational
