title: AWS root user acts
id: 967f04fa-a027-4cab-bfb3-32f22c0490be
status: experimental
description: >-
  The account's root user signed in or made a call. No policy of the account limits it and few tasks
  need it, so ask who held its credentials.
author: Parapet
date: 2026-12-29
tags:
  - attack.initial-access
  - attack.t1078.004
logsource:
  product: aws
  service: cloudtrail
detection:
  root:
    userIdentity.type: Root
  by_aws:
    - eventType: AwsServiceEvent
    - userIdentity.invokedBy|exists: true
  failed:
    responseElements.ConsoleLogin: Failure
  condition: root and not by_aws and not failed
falsepositives:
  - Setting up a new account, or one of the few tasks that only root can do
level: medium
