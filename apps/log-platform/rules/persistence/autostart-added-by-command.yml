title: Command line sets an unusual program to start by itself
id: 671adb26-4819-4418-a465-307310199db7
status: experimental
description: >-
  Schtasks, sc or reg was used to make a task, service or Run key that starts a hidden script, a
  URL or a program in a temporary or shared folder.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.t1053.005
  - attack.t1543.003
  - attack.t1547.001
logsource:
  product: windows
  category: process_creation
detection:
  task_tool:
    - Image|endswith: '\schtasks.exe'
    - OriginalFileName: 'schtasks.exe'
  task_verb:
    CommandLine|windash|contains:
      - ' -create'
      - ' -change'
  service_tool:
    - Image|endswith: '\sc.exe'
    - OriginalFileName: 'sc.exe'
  service_verb:
    CommandLine|contains: 'binpath'
  key_tool:
    - Image|endswith: '\reg.exe'
    - OriginalFileName: 'reg.exe'
  key_verb:
    CommandLine|contains|all:
      - ' add '
      - '\CurrentVersion\Run'
  target:
    CommandLine|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '%TEMP%'
      - '%PUBLIC%'
      - 'mshta'
      - 'wscript'
      - ' -enc'
      - ' hidden'
      - 'http://'
      - 'https://'
  condition: (all of task_* or all of service_* or all of key_*) and target
falsepositives:
  - Installers that schedule their own clean-up
  - Maintenance scripts that run with a hidden window
level: medium
