title: AWS logging or threat detection stopped
id: 1db7b81a-394f-4dfe-83a4-6ac80f0d3ccb
status: experimental
description: >-
  Someone stopped or deleted a trail, a flow log, the configuration recorder or GuardDuty, or tried
  to. What they did next may not be recorded.
author: Parapet
date: 2026-12-29
tags:
  - attack.defense-impairment
  - attack.t1685.002
logsource:
  product: aws
  service: cloudtrail
detection:
  trail:
    eventSource: cloudtrail.amazonaws.com
    eventName:
      - StopLogging
      - DeleteTrail
      - DeleteEventDataStore
  others:
    - eventSource: ec2.amazonaws.com
      eventName: DeleteFlowLogs
    - eventSource: config.amazonaws.com
      eventName:
        - StopConfigurationRecorder
        - DeleteConfigurationRecorder
    - eventSource: guardduty.amazonaws.com
      eventName: DeleteDetector
  condition: trail or others
falsepositives:
  - Taking down an environment, or moving to an organisation's trail
level: high
