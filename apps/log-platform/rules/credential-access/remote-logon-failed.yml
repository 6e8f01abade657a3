title: Failed logons from the network
id: f1c9c3c8-0e30-4c5e-9688-a935ed960619
name: parapet_remote_logon_failed
status: experimental
description: >-
  A logon from another machine gave a wrong password or an unknown name. A few are ordinary. Many
  in one alert mean guessing, so check whether a successful logon from the same address follows.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1110.001
  - attack.t1110.003
logsource:
  product: windows
  service: security
detection:
  failed:
    EventID: 4625
    LogonType:
      - 3
      - 8
      - 10
    SubStatus:
      - '0xc000006a'
      - '0xc0000064'
  computer:
    TargetUserName|endswith: '$'
  condition: failed and not computer
falsepositives:
  - A mistyped password
  - A mapped drive or a service that still uses an old password
level: low
