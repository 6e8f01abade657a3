version: 1
description: Alert WB-9002 has lost events, because their source was removed, and its graph is partial.
rules:
  - operation: getAlert
    when: { path: { id: WB-9002 } }
    patch: { matchCount: 16, missingEvents: 12, graph: { partial: true } }
