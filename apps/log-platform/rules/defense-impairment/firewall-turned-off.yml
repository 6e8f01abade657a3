title: Windows Firewall turned off by command
id: 976757db-20ef-4af9-8fdd-f575514c248a
status: experimental
description: >-
  Netsh or PowerShell turned off a whole firewall profile, which opens the machine to connections
  from its neighbours.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1686.003
logsource:
  product: windows
  category: process_creation
detection:
  netsh_tool:
    - Image|endswith: '\netsh.exe'
    - OriginalFileName: 'netsh.exe'
  netsh_verb:
    CommandLine|contains:
      - 'firewall set*state*off'
      - 'firewall set opmode*disable'
  cmdlet:
    CommandLine|contains: 'Set-NetFirewallProfile*-En*False'
  condition: all of netsh_* or cmdlet
falsepositives:
  - Troubleshooting a connection
  - Scripts that build lab machines
level: medium
