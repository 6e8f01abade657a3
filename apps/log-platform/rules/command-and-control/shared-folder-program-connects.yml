title: Program in a shared folder connects to the internet
id: fce236f4-7b18-4bd8-a066-7fcb778c22d1
status: experimental
description: >-
  A program in a folder that anyone can write to connected to a public address. Connections at a
  steady interval suggest an implant asking for orders.
author: Parapet
date: 2026-12-26
tags:
  - attack.command-and-control
  - attack.t1071.001
logsource:
  product: windows
  category: network_connection
detection:
  outbound:
    Initiated: 'true'
    Image|contains:
      - ':\Users\Public\'
      - ':\PerfLogs\'
      - ':\$Recycle.Bin\'
      - ':\Windows\Tasks\'
      - ':\Windows\Fonts\'
      - ':\Windows\Debug\'
      - ':\Windows\Help\'
  private:
    DestinationIp|cidr:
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
  condition: outbound and not private
falsepositives:
  - Portable tools that people share through the Public folder
level: high
