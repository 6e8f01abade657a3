title: Known credential theft tool runs
id: 0e414145-fffb-42c1-a7a0-6f5a0761c4a8
status: experimental
description: >-
  The name or arguments of a process are those of Mimikatz, Rubeus, LaZagne, NetExec or a similar
  tool. The arguments give the tool away even when it was renamed.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1003
  - attack.t1558
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\mimikatz.exe'
        - '\rubeus.exe'
        - '\lazagne.exe'
        - '\safetykatz.exe'
        - '\nanodump.exe'
        - '\secretsdump.exe'
        - '\nxc.exe'
        - '\netexec.exe'
        - '\crackmapexec.exe'
    - OriginalFileName:
        - 'mimikatz.exe'
        - 'rubeus.exe'
        - 'lazagne.exe'
        - 'safetykatz.exe'
        - 'nanodump.exe'
        - 'secretsdump.exe'
        - 'nxc.exe'
        - 'netexec.exe'
        - 'crackmapexec.exe'
  arguments:
    CommandLine|contains:
      - 'sekurlsa::'
      - 'lsadump::'
      - 'kerberos::'
      - 'privilege::debug'
      - 'dpapi::'
      - 'Invoke-Mimikatz'
      - 'Invoke-Kerberoast'
      - ' kerberoast'
      - ' asreproast'
      - ' asktgt '
  condition: tool or arguments
falsepositives:
  - An authorised penetration test
  - Searching files for these words
level: critical
