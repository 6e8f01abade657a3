title: Command creates a process, service or task on another machine
id: 76ad5d8b-be39-4644-879b-d7b795d22f39
status: experimental
description: >-
  Wmic, sc or schtasks was told to create something that runs on another machine. The command line
  names the next machine to look at.
author: Parapet
date: 2026-12-26
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1047
  - attack.t1569.002
  - attack.t1053.005
logsource:
  product: windows
  category: process_creation
detection:
  wmic_tool:
    - Image|endswith: '\wmic.exe'
    - OriginalFileName: 'wmic.exe'
  wmic_verb:
    CommandLine|windash|contains: '-node:*call*create'
  service_tool:
    - Image|endswith: '\sc.exe'
    - OriginalFileName: 'sc.exe'
  service_verb:
    CommandLine|re|i: '\\\\[^\s\\]+\s+(create|config)\s'
  task_tool:
    - Image|endswith: '\schtasks.exe'
    - OriginalFileName: 'schtasks.exe'
  task_verb:
    CommandLine|windash|contains|all:
      - ' -create'
      - ' -s '
  condition: all of wmic_* or all of service_* or all of task_*
falsepositives:
  - Administrators and deployment scripts
level: medium
