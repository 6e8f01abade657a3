title: Windows process name in the wrong folder
id: a0642662-3cf9-451c-a66a-c999a7ba17dc
status: experimental
description: >-
  A program has the name of a core Windows process but does not run from a system folder. Malware
  takes these names to pass unnoticed in a process list.
author: Parapet
date: 2026-12-26
tags:
  - attack.stealth
  - attack.t1036.005
logsource:
  product: windows
  category: process_creation
detection:
  name:
    Image|endswith:
      - '\svchost.exe'
      - '\lsass.exe'
      - '\csrss.exe'
      - '\services.exe'
      - '\smss.exe'
      - '\winlogon.exe'
      - '\wininit.exe'
      - '\spoolsv.exe'
      - '\taskhostw.exe'
      - '\dllhost.exe'
      - '\RuntimeBroker.exe'
  system:
    Image|contains:
      - '\Windows\System32\'
      - '\Windows\SysWOW64\'
      - '\Windows\WinSxS\'
      - '\SystemRoot\System32\'
  condition: name and not system
falsepositives:
  - Unrelated software that happens to use one of these names
level: high
