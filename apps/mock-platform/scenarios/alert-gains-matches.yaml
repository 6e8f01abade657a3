version: 1
description: Alert WB-9002 gains matches after it is first read, so closing it asks for another look.
rules:
  - operation: getAlert
    when: { path: { id: WB-9002 } }
    times: 1
    patch: { matchCount: 2 }
