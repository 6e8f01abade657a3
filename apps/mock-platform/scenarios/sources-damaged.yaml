version: 1
description: Among the imported files are a damaged log, an unreadable one, a cleared one and one that is no log.
sources:
  files:
    - path: triage/hr-lt-0233/System.evtx
      status: partial
      format: evtx
      hosts: [hr-lt-0233]
      channels: [System]
      events: 5120
      rejected: 87
      problems: ['Chunk 12 is damaged, and 87 records in it could not be read.']
      firstAgoMs: 1900800000
    - path: triage/srv-files01/export.zip
      status: failed
      problems: [The archive is encrypted. Unpack it and import the files.]
    - path: triage/fin-lt-0412/System.evtx
      format: evtx
      hosts: [fin-lt-0412]
      channels: [System]
      events: 3
      notes: [The log was cleared by m.okafor.]
      firstAgoMs: 1812000
      lastAgoMs: 1800000
    - path: triage/collection-notes.txt
      status: skipped
      problems: [This is not a log in a known format.]
