title: Command opens a tunnel or forwards a port
id: 6b6c249c-716f-4878-a1ab-470235281234
status: experimental
description: >-
  A reverse SSH tunnel, a tunnelling service or a Windows port proxy was set up. It lets someone
  outside reach Remote Desktop and other services from behind the firewall.
author: Parapet
date: 2026-12-26
tags:
  - attack.command-and-control
  - attack.t1572
  - attack.t1090.001
logsource:
  product: windows
  category: process_creation
detection:
  tunneller:
    - Image|endswith:
        - '\ngrok.exe'
        - '\chisel.exe'
        - '\frpc.exe'
        - '\cloudflared.exe'
    - OriginalFileName:
        - 'ngrok.exe'
        - 'chisel.exe'
        - 'frpc.exe'
        - 'cloudflared.exe'
  ssh_tool:
    - Image|endswith:
        - '\ssh.exe'
        - '\plink.exe'
    - OriginalFileName:
        - 'ssh.exe'
        - 'plink.exe'
  ssh_reverse:
    CommandLine|re: '\s-[fNnTCq]*R\s*\S*\d'
  port_proxy:
    CommandLine|contains: 'portproxy add'
  condition: tunneller or all of ssh_* or port_proxy
falsepositives:
  - Developers exposing a test server
  - Port proxies for WSL and containers
level: medium
