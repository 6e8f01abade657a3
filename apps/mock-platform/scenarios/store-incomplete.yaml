version: 1
description: The cluster with the events has lost some, and a count gets only part of its answer.
extends: logs-only
rules:
  - operation: getCoverage
    patch: { store: { status: partial, missingEvents: 48210 } }
  - operation: countEvents
    status: 503
    body:
      error:
        code: 503
        message: 'OpenSearch gave only part of the answer: it took over 60 seconds.'
        causes: [{ reason: storePartial }]
