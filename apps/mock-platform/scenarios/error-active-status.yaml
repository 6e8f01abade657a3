version: 1
description: Reporting activity fails, so the console tries again with each activity.
extends: idle-timeout
rules:
  - operation: reportActivity
    status: 500
