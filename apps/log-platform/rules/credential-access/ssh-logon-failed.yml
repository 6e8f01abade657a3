title: Failed SSH logons
id: 03cc66f8-fb2b-4d35-b78c-aa37ed84c495
name: parapet_ssh_logon_failed
status: experimental
description: >-
  An SSH logon gave a wrong password or an unknown name. Many in one alert mean guessing, so check
  whether an accepted logon from the same address follows.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.001
  - attack.t1110.003
logsource:
  product: linux
  service: sshd
detection:
  failed:
    message|re: '^(message repeated \d+ times: \[ )?Failed (password|keyboard-interactive\S*) for '
  condition: failed
falsepositives:
  - A mistyped password
  - The constant guessing that any server on the internet sees
level: low
