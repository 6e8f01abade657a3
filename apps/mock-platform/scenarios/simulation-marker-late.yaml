version: 1
description: A simulation's marker raises its alert after 90 seconds, past the deadline of a minute.
extends: logs-only
simulations:
  detectionDelayMs: 90000
  detectionDeadlineMs: 60000
