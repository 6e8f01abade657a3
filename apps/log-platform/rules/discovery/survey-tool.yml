title: Directory or network survey tool runs
id: eb16dcc3-80bc-4d2b-a62f-f69757e4ff30
status: experimental
description: >-
  AdFind, SharpHound, PowerView or a network scanner ran. These map the accounts and machines of a
  whole network, and often precede ransomware.
author: Parapet
date: 2026-12-26
tags:
  - attack.discovery
  - attack.t1087.002
  - attack.t1046
  - attack.t1018
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\adfind.exe'
        - '\sharphound.exe'
        - '\seatbelt.exe'
        - '\netscan.exe'
        - '\nmap.exe'
        - '\masscan.exe'
        - '\advanced_ip_scanner*.exe'
        - '\advanced_port_scanner*.exe'
    - OriginalFileName:
        - 'adfind.exe'
        - 'sharphound.exe'
        - 'seatbelt.exe'
        - 'netscan.exe'
        - 'nmap.exe'
        - 'masscan.exe'
        - 'advanced_ip_scanner*.exe'
        - 'advanced_port_scanner*.exe'
  arguments:
    CommandLine|contains:
      - 'Invoke-BloodHound'
      - '-CollectionMethod'
      - 'Invoke-ShareFinder'
      - 'Get-DomainUser'
      - 'Get-NetComputer'
      - '-sc trustdmp'
  condition: tool or arguments
falsepositives:
  - Administrators auditing the directory or looking for a device
level: medium
