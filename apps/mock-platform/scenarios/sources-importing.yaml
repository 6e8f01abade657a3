version: 1
description: An import of two logs is running, and takes a minute from the first look at it. Hunts say so.
sources:
  files:
    - path: triage/srv-files01/Microsoft-Windows-Sysmon%4Operational.evtx
      status: reading
      format: evtx
      hosts: [srv-files01]
      channels: [Microsoft-Windows-Sysmon/Operational]
      events: 80000
      firstAgoMs: 345600000
    - path: triage/srv-files01/System.evtx
      status: reading
      format: evtx
      hosts: [srv-files01]
      channels: [System]
      events: 40000
      firstAgoMs: 7776000000
