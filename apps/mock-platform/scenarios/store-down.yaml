version: 1
description: The cluster with the events does not answer; alerts can still be triaged.
extends: logs-only
rules:
  - operation: getCoverage
    patch:
      store:
        status: down
        detail: &why 'OpenSearch at https://search.example:9200 does not answer: connect ECONNREFUSED.'
  - operation: huntEvents
    status: 503
    body: &down { error: { code: 503, message: *why, causes: [{ reason: storeDown }] } }
  - { operation: countEvents, status: 503, body: *down }
  - { operation: exportEvents, status: 503, body: *down }
  - { operation: search, status: 503, body: *down }
  - { operation: searchEventText, status: 503, body: *down }
  - { operation: lookUpIndicators, status: 503, body: *down }
  - { operation: getObjectSummary, status: 503, body: *down }
  - { operation: getObjectEvidence, status: 503, body: *down }
  - { operation: listObjectEvents, status: 503, body: *down }
  - { operation: listEndpoints, status: 503, body: *down }
  - { operation: getOverview, status: 503, body: *down }
