version: 1
description: The last import stopped on a full disk, and a further file is refused.
sources:
  failure: &full The disk that holds the workspace is full. Free some space and import again; what was saved is kept.
  files:
    - path: triage/srv-files01/System.evtx
      status: interrupted
      format: evtx
      hosts: [srv-files01]
      channels: [System]
      events: 12000
      firstAgoMs: 2592000000
      lastAgoMs: 1728000000
rules:
  - operation: uploadSource
    status: 507
    body: { error: { code: 507, message: *full } }
