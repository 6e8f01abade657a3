title: Kerberos service ticket issued with weak encryption
id: f24dbd58-6247-4386-9fcc-5cbb76de090a
status: experimental
description: >-
  A ticket for a service that runs under a user account was issued with RC4. Whoever holds it can
  guess that account's password offline, which is known as Kerberoasting.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1558.003
logsource:
  product: windows
  service: security
detection:
  ticket:
    EventID: 4769
    TicketEncryptionType: '0x17'
    Status: '0x0'
  machine:
    - ServiceName|endswith: '$'
    - ServiceName|startswith: 'krbtgt'
  condition: ticket and not machine
falsepositives:
  - Old service accounts and applications that support only RC4
level: medium
