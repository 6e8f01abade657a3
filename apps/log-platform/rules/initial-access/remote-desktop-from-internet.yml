title: Remote Desktop logon from a public address
id: 30ed8e26-fd02-4851-ba19-40bd2e7b69ef
status: experimental
description: >-
  Someone signed in over Remote Desktop from outside the private address ranges. Exposed Remote
  Desktop with a guessed or bought password is a common way in.
author: Parapet
date: 2026-12-26
tags:
  - attack.initial-access
  - attack.t1133
  - attack.t1078
logsource:
  product: windows
  service: security
detection:
  logon:
    EventID: 4624
    LogonType: 10
    IpAddress|contains:
      - '.'
      - ':'
  private:
    IpAddress|cidr:
      - '10.0.0.0/8'
      - '172.16.0.0/12'
      - '192.168.0.0/16'
      - '100.64.0.0/10'
      - '127.0.0.0/8'
      - '169.254.0.0/16'
      - '0.0.0.0/32'
      - '::1/128'
      - 'fe80::/10'
      - 'fc00::/7'
  condition: logon and not private
falsepositives:
  - Cloud servers that are administered directly
  - Networks that use public addresses internally
level: medium
