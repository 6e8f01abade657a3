title: Linux shell is tied to a network connection
id: dfed28c5-3f31-410a-82be-7877bbc16d20
status: experimental
description: >-
  A command joins a shell's input and output to a connection, which lets whoever is at the other end
  type commands.
author: Parapet
date: 2026-12-29
tags:
  - attack.execution
  - attack.t1059.004
logsource:
  product: linux
  category: process_creation
detection:
  bash:
    CommandLine|re: '\b(ba|da|z)?sh -i\b.*/dev/(tcp|udp)/'
  netcat:
    CommandLine|re: '\b(nc|ncat|netcat)\b.* (-[a-z]*[ec]|--exec|--sh-exec) (\S*/)?(ba|da|z)?sh\b'
  socat:
    CommandLine|re|i: '\bsocat .*\bexec:\W?(\S*/)?(ba|da|z)?sh\b'
  condition: bash or netcat or socat
falsepositives:
  - A penetration test
level: high
