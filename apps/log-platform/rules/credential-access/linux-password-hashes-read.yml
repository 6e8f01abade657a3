title: Command reads the Linux password hashes
id: c67f60e8-99ef-4deb-b932-3db8ede06d15
status: experimental
description: >-
  A program that shows or copies files was given /etc/shadow, whose hashes can be cracked elsewhere.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1003.008
logsource:
  product: linux
  category: process_creation
detection:
  read:
    Image|re: '/(cat|tac|head|tail|less|more|grep|g?awk|cp|scp|base64|xxd|strings|tar|curl|unshadow)$'
    CommandLine|re: '[ @]/etc/shadow-?( |$)'
  condition: read
falsepositives:
  - A compliance scan, or a backup of /etc
level: high
