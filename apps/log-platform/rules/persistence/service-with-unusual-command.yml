title: Service installed with a shell or an unusual program
id: 841fe2c4-f2d8-425e-949c-b56949404454
status: experimental
description: >-
  A new service runs a command interpreter, or a program on a network share or in a temporary or
  shared folder. Attack tools install such services to run as SYSTEM, often from another machine.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.lateral-movement
  - attack.execution
  - attack.t1543.003
  - attack.t1569.002
logsource:
  product: windows
  service: system
detection:
  installed:
    EventID: 7045
  command:
    ImagePath|contains:
      - '%COMSPEC%'
      - 'cmd.exe'
      - 'cmd /c'
      - 'powershell'
      - 'pwsh'
      - 'mshta'
      - 'rundll32'
      - '\Users\Public\'
      - '\Temp\'
      - '\PerfLogs\'
      - '\ADMIN$\'
      - '\pipe\'
  driver:
    ImagePath|endswith: '.sys'
  condition: installed and command and not driver
falsepositives:
  - Deployment and hardware tools that install a short-lived service from a temporary folder
level: high
