title: DNS lookup seems to carry data
id: ea8e1c72-83c3-4c51-affa-7f42e098ba84
status: experimental
description: >-
  A name has a part of 50 characters or more, and the lookup asks for a kind of record that can hold
  a long answer. Tunnels send their traffic this way.
author: Parapet
date: 2026-12-29
tags:
  - attack.command-and-control
  - attack.t1071.004
logsource:
  category: dns
detection:
  long:
    query|re: '(^|\.)[\w=+/-]{50,63}\.'
    record_type:
      - TXT
      - 'NULL'
      - CNAME
      - MX
  condition: long
falsepositives:
  - Antivirus and mail filters that look up a hash through DNS
level: medium
