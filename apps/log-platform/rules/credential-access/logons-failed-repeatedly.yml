title: Repeated failed logons
id: 414ae225-8dec-48dd-8710-8428ea4e59b9
name: parapet_logons_failed_repeatedly
status: experimental
description: >-
  One account had ten or more failed logons from one address in ten minutes. It raises nothing
  itself, and feeds the rules that look for an accepted logon afterwards.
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
    - source.ip
  timespan: 10m
  condition:
    gte: 10
generate: true
falsepositives:
  - A service, a mapped drive or a phone that still tries an old password
level: informational
