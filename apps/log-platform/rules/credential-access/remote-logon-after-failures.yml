title: Windows logon accepted after many failures
id: 66a13173-03dd-4f03-8a9b-e40132dc5199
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
    - parapet_remote_logon_accepted
  group-by:
    - user.name
    - source.ip
  timespan: 10m
falsepositives:
  - Someone who corrects an old password that a program kept trying
level: high
