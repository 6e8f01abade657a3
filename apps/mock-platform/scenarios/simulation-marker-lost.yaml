version: 1
description: A simulation's marker never arrives in the logs, so its run ends as not detected.
extends: logs-only
simulations:
  detects: false
  detectionDeadlineMs: 60000
