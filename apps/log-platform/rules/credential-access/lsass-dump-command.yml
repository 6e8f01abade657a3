title: Command dumps the memory of LSASS
id: 2642260e-18c5-482e-95f6-d65b1d0b00f5
status: experimental
description: >-
  A command wrote the memory of a process to a file in a way used to steal passwords and hashes
  from LSASS. Treat every account that was signed in to this machine as compromised.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  category: process_creation
detection:
  comsvcs:
    CommandLine|contains:
      - 'comsvcs*MiniDump'
      - 'comsvcs*#*24'
  dumper_tool:
    - Image|endswith:
        - '\procdump.exe'
        - '\procdump64.exe'
        - '\createdump.exe'
        - '\rdrleakdiag.exe'
    - OriginalFileName:
        - 'procdump'
        - 'createdump.exe'
        - 'rdrleakdiag.exe'
  dumper_target:
    CommandLine|contains: 'lsass'
  full_dump:
    CommandLine|windash|contains:
      - ' -ma lsass'
      - 'lsass*Out-Minidump'
      - 'Out-Minidump*lsass'
  condition: comsvcs or all of dumper_* or full_dump
falsepositives:
  - A support engineer collecting a dump to diagnose a crash
level: critical
