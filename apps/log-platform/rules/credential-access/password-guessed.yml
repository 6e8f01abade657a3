title: Password guessing against one account
id: 9db404d1-4b13-4829-a89c-177726f1fe86
status: experimental
description: >-
  One account had ten or more failed logons in five minutes, on any machines and from any
  addresses. Check where they came from, and whether a logon was accepted afterwards.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.001
correlation:
  type: event_count
  rules:
    - parapet_remote_logon_failed
    - parapet_kerberos_logon_failed
    - parapet_ssh_logon_failed
  group-by:
    - user.name
  timespan: 5m
  condition:
    gte: 10
generate: true
falsepositives:
  - A service, a mapped drive or a phone that still tries an old password
  - The constant guessing that any server on the internet sees
level: medium
