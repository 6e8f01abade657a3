/ui/ext/v1/alert-groups:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listAlertGroups
    tags: [alerts]
    x-tier: extension
    x-extension: triage
    x-safe: true
    x-right: workbench.view
    x-order: -score
    summary: Group alerts by rule, host or user
    description: >-
      The alerts that `listAlerts` gives for the same filters. One whose events name several users
      counts under each. Ties are broken by the largest first.
    parameters:
      - name: by
        in: query
        required: true
        description: What the alerts of a group share.
        schema: { type: string, enum: [rule, host, user] }
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - name: keyword
        in: query
        description: As for `listAlerts`.
        schema: { type: string, maxLength: 2048 }
      - name: severity
        in: query
        description: As for `listAlerts`.
        schema: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertSeverity } }
      - name: status
        in: query
        description: As for `listAlerts`.
        schema: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertStatus } }
      - name: owner
        in: query
        description: As for `listAlerts`.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/triage-filters.yaml#/VerdictFilter
      - $ref: ../components/triage-filters.yaml#/AlertQuery
      - name: sort
        in: query
        description: 'The column to sort by: `score` when absent, and descending unless `order` is given.'
        schema: { type: string, enum: [score, count, lastSeen] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: One page of groups.
        content:
          application/json:
            schema:
              type: object
              required: [items, total, asOf]
              properties:
                items: { type: array, items: { $ref: ../schemas/triage.yaml#/AlertGroup } }
                total: { type: integer, minimum: 0, description: Groups on all pages. }
                asOf: { $ref: ../schemas/triage.yaml#/AlertRevision }
/ui/ext/v1/alert-fields:
  parameters: *headers
  get:
    operationId: listAlertFields
    tags: [alerts]
    x-tier: extension
    x-extension: triage
    x-safe: true
    x-right: workbench.view
    summary: List the fields that a query of alerts may name
    description: An alert's own, with values to offer, and those of its events.
    responses:
      <<: *errors
      '200':
        description: The fields.
        content:
          application/json:
            schema: { $ref: ../schemas/triage.yaml#/AlertFieldList }
/ui/ext/v1/alerts/{id}/history:
  parameters: *headers
  get:
    operationId: getAlertHistory
    tags: [alerts]
    x-tier: extension
    x-extension: triage
    x-safe: true
    x-right: workbench.view
    summary: Get an alert's history, and earlier verdicts on its rule
    description: Every change of its status, owner, verdict and reason.
    parameters:
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The history.
        content:
          application/json:
            schema: { $ref: ../schemas/triage.yaml#/AlertHistory }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/alert-selection:
  parameters: *headers
  post:
    operationId: resolveAlertSelection
    tags: [alerts]
    x-tier: extension
    x-extension: triage
    x-safe: true
    x-right: workbench.view
    summary: Name the alerts of a selection
    description: The ids of those that `triageAlerts` would take, for an operation that needs ids.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/triage.yaml#/MatchingAlerts }
    responses:
      <<: *errors
      '200':
        description: The ids, the worst alert first.
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: { type: array, items: { type: string } }
      '409': &outgrown
        description: 'Error number 409003: more alerts match than were selected. Nothing was changed.'
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
/ui/ext/v1/alert-changes:
  parameters: *headers
  post:
    operationId: triageAlerts
    tags: [alerts]
    x-tier: extension
    x-extension: triage
    x-right: workbench.edit
    summary: Assign, close or reopen alerts at once
    description: >-
      Give either `alerts` or `matching`. Those that are still as the user saw them are changed
      together, and the rest are counted.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [change]
            properties:
              alerts:
                type: array
                minItems: 1
                maxItems: 10000
                items: { $ref: ../schemas/triage.yaml#/SeenAlert }
              matching: { $ref: ../schemas/triage.yaml#/MatchingAlerts }
              change: { $ref: ../schemas/triage.yaml#/AlertChange }
    responses:
      <<: *errors
      '200': &result
        description: What became of the alerts.
        content:
          application/json:
            schema: { $ref: ../schemas/triage.yaml#/TriageResult }
      '409': *outgrown
/ui/ext/v1/alert-changes/{id}/undo:
  parameters: *headers
  post:
    operationId: undoTriage
    tags: [alerts]
    x-tier: extension
    x-extension: triage
    x-right: workbench.edit
    summary: Undo a change of alerts
    description: >-
      Each gets back the status, owner and verdict that it had, unless it was changed again since,
      or would be closed over new matches. A second undo changes nothing and gets the first answer.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The `changeId`.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200': *result
      '404': { $ref: ../components/responses.yaml#/NotFound }
