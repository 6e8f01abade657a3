version: 1
description: Retention has removed older events, which every search that finds nothing says.
extends: logs-only
rules:
  - operation: getCoverage
    patch: { removedBefore: 1577836800000 }
  - operation: huntEvents
    patch: { searched: { removedBefore: 1577836800000 } }
