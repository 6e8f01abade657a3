title: WMI subscription runs a command or script
id: 74f390a1-2934-4abb-9a99-df6683546a76
status: experimental
description: >-
  A WMI event consumer that runs a command or a script was registered. It survives restarts, runs
  as SYSTEM and appears in no Startup list.
author: Parapet
date: 2026-12-26
tags:
  - attack.persistence
  - attack.t1546.003
logsource:
  product: windows
  category: wmi_event
detection:
  consumer:
    EventID: 20
    Operation|contains:
      - 'Created'
      - 'Modified'
    Type|contains:
      - 'Command'
      - 'Script'
  condition: consumer
falsepositives:
  - Some hardware vendors' management agents
level: high
