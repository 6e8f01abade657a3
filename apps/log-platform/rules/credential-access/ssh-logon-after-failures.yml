title: SSH logon accepted after many failures
id: 201f25c1-237c-447f-839f-0c4be5075da0
status: experimental
description: >-
  After ten or more failures, the same account logged on from the same address within ten minutes.
  The password may have been guessed, so check what that session did.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.001
  - attack.t1078
correlation:
  type: temporal_ordered
  rules:
    - parapet_logons_failed_repeatedly
    - parapet_ssh_logon_accepted
  group-by:
    - user.name
    - source.ip
  timespan: 10m
falsepositives:
  - Someone who corrects an old password that a program kept trying
level: high
