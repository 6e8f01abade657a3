title: PsExec or a similar service installed
id: e1e6013e-cc36-4d59-90aa-7a33de7a17e7
status: experimental
description: >-
  The service through which PsExec or one of its clones runs commands was installed, so someone
  ran a command here from another machine. The network logon just before it says who.
author: Parapet
date: 2026-12-26
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1021.002
  - attack.t1569.002
logsource:
  product: windows
  service: system
detection:
  installed:
    EventID: 7045
  known:
    - ServiceName|startswith:
        - 'PSEXESVC'
        - 'PAExec'
        - 'RemComSvc'
        - 'csexecsvc'
        - 'winexesvc'
    - ImagePath|contains:
        - 'PSEXESVC'
        - 'PAExec'
    - ImagePath|re: '^%systemroot%\\[A-Za-z]{8}\.exe$'
  condition: installed and known
falsepositives:
  - Administrators who use PsExec
level: medium
