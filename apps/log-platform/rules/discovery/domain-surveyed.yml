title: Command lists domain administrators, controllers or trusts
id: b85f55d1-fbb5-46bc-9ca8-4a5952e06daf
status: experimental
description: >-
  A built-in tool asked who runs the domain, which machines control it or which domains it trusts.
  Intruders ask this within minutes of landing; most users never do.
author: Parapet
date: 2026-12-26
tags:
  - attack.discovery
  - attack.t1069.002
  - attack.t1482
  - attack.t1018
logsource:
  product: windows
  category: process_creation
detection:
  net_tool:
    - Image|endswith:
        - '\net.exe'
        - '\net1.exe'
    - OriginalFileName:
        - 'net.exe'
        - 'net1.exe'
  net_query:
    CommandLine|contains:
      - 'group*domain admins'
      - 'group*enterprise admins'
      - 'group*domain controllers'
      - 'group*domain computers'
  trust_tool:
    - Image|endswith:
        - '\nltest.exe'
        - '\dsquery.exe'
    - OriginalFileName:
        - 'nltestrk.exe'
        - 'dsquery.exe'
  trust_query:
    CommandLine|contains:
      - 'domain_trusts'
      - 'trusted_domains'
      - 'dclist'
      - 'trustedDomain'
  condition: all of net_* or all of trust_*
falsepositives:
  - Administrators and inventory scripts
level: medium
