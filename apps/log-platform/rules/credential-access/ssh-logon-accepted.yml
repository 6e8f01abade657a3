title: Accepted SSH logon
id: df53ab47-201e-451f-aeb3-f392df69fd4a
name: parapet_ssh_logon_accepted
status: experimental
description: >-
  An SSH logon gave the right password. It only tags its events, for the rule that looks for one
  after many failures.
author: Parapet
date: 2026-12-29
tags:
  - attack.credential-access
  - attack.t1110.001
logsource:
  product: linux
  service: sshd
detection:
  accepted:
    message|startswith:
      - 'Accepted password for '
      - 'Accepted keyboard-interactive'
  condition: accepted
falsepositives:
  - Every ordinary logon
level: informational
