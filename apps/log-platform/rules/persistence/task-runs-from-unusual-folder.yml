title: Scheduled task runs a program from an unusual folder
id: 78396b11-0fe3-4f43-a231-79f86fc6e5c1
status: experimental
description: >-
  Task Scheduler started a program in a temporary or shared folder. This finds a task that was
  planted before the logs begin.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.execution
  - attack.t1053.005
logsource:
  product: windows
  service: taskscheduler
detection:
  started:
    EventID: 200
    ActionName|contains:
      - '\Users\Public\'
      - '\Temp\'
      - '\PerfLogs\'
      - '%TEMP%'
      - '%PUBLIC%'
  condition: started
falsepositives:
  - Updaters that unpack themselves into a temporary folder
level: medium
