title: Password spraying from one address
id: e9a94128-6cb9-4e56-ae0f-e3b67dcd2d35
status: experimental
description: >-
  One address failed to log on as ten or more different accounts in half an hour. Trying a few
  passwords on many accounts stays below the limits that lock them. Check whether any logon from
  that address was accepted.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.003
correlation:
  type: value_count
  rules:
    - parapet_remote_logon_failed
    - parapet_kerberos_logon_failed
    - parapet_ssh_logon_failed
  group-by:
    - source.ip
  timespan: 30m
  condition:
    field: user.name
    gte: 10
generate: true
falsepositives:
  - A gateway or a terminal server that many people share
  - A vulnerability scanner
level: medium
