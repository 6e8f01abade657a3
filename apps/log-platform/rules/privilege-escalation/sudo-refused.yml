title: Account without the right tries sudo
id: 3dd3ab30-ac4b-43fd-a80a-1a5e9119360b
status: experimental
description: >-
  An account that may not use sudo asked it to run a command. From a service's account, such as a
  web server's, this suggests an intruder.
author: Parapet
date: 2026-12-29
tags:
  - attack.privilege-escalation
  - attack.t1548.003
logsource:
  product: linux
  service: sudo
detection:
  refused:
    message|re: '^\s*\S+ : (user NOT in sudoers|user NOT authorized on host|command not allowed) ;'
  condition: refused
falsepositives:
  - Someone who is used to having the right on another machine
level: low
