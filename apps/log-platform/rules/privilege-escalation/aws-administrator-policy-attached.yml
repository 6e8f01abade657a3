title: AWS administrator policy attached
id: b24f40d1-535b-493f-85a0-4856e7a4b5f7
status: experimental
description: >-
  A user, group or role was given the policy that allows everything, or the one that lets it grant
  itself anything.
author: Parapet
date: 2026-12-29
tags:
  - attack.privilege-escalation
  - attack.t1098.003
logsource:
  product: aws
  service: cloudtrail
detection:
  attached:
    eventSource: iam.amazonaws.com
    eventName:
      - AttachUserPolicy
      - AttachGroupPolicy
      - AttachRolePolicy
    requestParameters.policyArn|endswith:
      - ':aws:policy/AdministratorAccess'
      - ':aws:policy/IAMFullAccess'
  failed:
    errorCode|exists: true
  condition: attached and not failed
falsepositives:
  - A new administrator, or a role for deployments
level: medium
