title: Scheduled task created with an unusual action
id: 30a8998e-56a3-4f9a-9d78-e58bffb0fd8d
status: experimental
description: >-
  A new or changed task starts a hidden script or a program in a temporary or shared folder. This
  sees tasks however they were made, including from another machine.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.execution
  - attack.t1053.005
logsource:
  product: windows
  service: security
detection:
  task:
    EventID:
      - 4698
      - 4702
  action:
    - TaskContent|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - 'mshta'
        - ' -enc'
        - ' -w hidden'
        - ' -windowstyle hidden'
    - TaskContentNew|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - 'mshta'
        - ' -enc'
        - ' -w hidden'
        - ' -windowstyle hidden'
  condition: task and action
falsepositives:
  - Installers that schedule their own clean-up
  - Maintenance scripts that run with a hidden window
level: medium
