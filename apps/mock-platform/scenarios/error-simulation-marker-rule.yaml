version: 1
description: No rule looks for a simulation's marker, so none can start (400412).
extends: logs-only
rules:
  - { operation: startMarkerSimulation, status: 400, code: 400412 }
