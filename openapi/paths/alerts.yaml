/ui/ext/v1/alerts:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listAlerts
    tags: [alerts]
    x-tier: extension
    x-extension: alerts
    x-safe: true
    x-right: workbench.view
    x-order: -score
    x-period: lastSeen
    summary: List alerts
    description: Alerts last seen in the period that pass every filter. Ties are broken by the newest first.
    parameters:
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - name: keyword
        in: query
        description: Text in the alert's id or name, or in its main object's name, in any case.
        schema: { type: string, maxLength: 2048 }
      - name: severity
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertSeverity } }
      - name: status
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertStatus } }
      - name: owner
        in: query
        x-filter: owner.id
        x-filter-null: none
        description: An owner's id, or `none` for unassigned alerts. With `triage`, `@me` is the caller.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/triage-filters.yaml#/VerdictFilter
      - $ref: ../components/triage-filters.yaml#/AlertQuery
      - $ref: ../components/triage-filters.yaml#/GroupFilter
      - name: sortBy
        in: query
        x-extension: triage
        description: With `triage`. Further columns to sort by, in the place of `sort`. Blanks come last.
        schema: { type: string, enum: [matchCount, firstSeen, closedAt, owner, host, user] }
      - name: sort
        in: query
        description: 'The column to sort by: `score` when absent, and descending unless `order` is given.'
        schema: { type: string, enum: [score, name, status, lastSeen] }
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
        description: One page of alerts.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertSummary } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
                asOf: { $ref: ../schemas/triage.yaml#/AlertRevision }
/ui/ext/v1/alert-histogram:
  parameters: *headers
  get:
    operationId: getAlertHistogram
    tags: [alerts]
    x-tier: extension
    x-extension: alerts
    x-safe: true
    x-right: workbench.view
    summary: Count alerts over time
    description:
      The alerts that the list gives for the same filters, by severity, in buckets of equal
      length. Without bounds, the period runs from the oldest match to now, or to the newest
      match where the console `opensOnLogs`.
    parameters:
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - name: keyword
        in: query
        description: Text in the alert's id or name, or in its main object's name, in any case.
        schema: { type: string, maxLength: 2048 }
      - name: severity
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertSeverity } }
      - name: status
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertStatus } }
      - name: owner
        in: query
        description: An owner's id, or `none` for unassigned alerts. With `triage`, `@me` is the caller.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/triage-filters.yaml#/VerdictFilter
      - $ref: ../components/triage-filters.yaml#/AlertQuery
      - $ref: ../components/triage-filters.yaml#/GroupFilter
      - name: buckets
        in: query
        description: 'The most buckets to return: 48 when absent.'
        schema: { type: integer, minimum: 1, maximum: 200 }
    responses:
      <<: *errors
      '200':
        description: The counts.
        content:
          application/json:
            schema: { $ref: ../schemas/alerts.yaml#/AlertHistogram }
/ui/ext/v1/alerts/{id}:
  parameters: *headers
  get:
    operationId: getAlert
    tags: [alerts]
    x-tier: extension
    x-extension: alerts
    x-safe: true
    x-right: workbench.view
    summary: Get an alert
    description:
      An alert with its timeline, techniques, objects and notes. The id of an alert that was merged
      into another gives that one, under its own id.
    parameters:
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The alert.
        content:
          application/json:
            schema: { $ref: ../schemas/alerts.yaml#/Alert }
      '404': { $ref: ../components/responses.yaml#/NotFound }
  patch:
    operationId: updateAlert
    tags: [alerts]
    x-tier: extension
    x-extension: alerts
    x-right: workbench.edit
    summary: Change an alert's status or owner
    description:
      The change is made only if `version` is still the current one. A field that is absent
      stays as it was.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [version]
            properties:
              version:
                type: integer
                minimum: 1
                description: The version that the user was looking at.
              status: { $ref: ../schemas/alerts.yaml#/AlertStatus }
              ownerId: { type: [string, 'null'], description: Null leaves the alert unassigned. }
              matchCount:
                type: integer
                minimum: 0
                description: The count that the user saw. An alert that has grown since is not closed.
              verdict:
                $ref: ../schemas/triage.yaml#/AlertVerdict
                description: With `triage`. It closes the alert, and reopening clears it.
              reason: { type: string, maxLength: 1000, description: Only with a verdict. }
    responses:
      <<: *errors
      '200':
        description: The alert as saved.
        content:
          application/json:
            schema: { $ref: ../schemas/alerts.yaml#/Alert }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409':
        description:
          'Error number 409001: someone else changed the alert first, and nothing was saved. Get
          it again to see their change. Error number 409002: it has gained matches.'
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
/ui/ext/v1/alerts/{id}/notes:
  parameters: *headers
  post:
    operationId: addAlertNote
    tags: [alerts]
    x-tier: extension
    x-extension: alerts
    x-right: workbench.edit
    summary: Add a note to an alert
    description: Notes are only ever added, so they cannot conflict and they leave the version as it is.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [text]
            properties:
              text: { type: string, minLength: 1, maxLength: 10000 }
    responses:
      <<: *errors
      '201':
        description: The alert, with the new note last.
        content:
          application/json:
            schema: { $ref: ../schemas/alerts.yaml#/Alert }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/alert-owners:
  parameters: *headers
  get:
    operationId: listAlertOwners
    tags: [alerts]
    x-tier: extension
    x-extension: alerts
    x-safe: true
    x-right: workbench.view
    summary: List who can own an alert
    description: The signed-in user comes first, then the other analysts.
    responses:
      <<: *errors
      '200':
        description: The owners.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items: { type: array, items: { $ref: ../schemas/alerts.yaml#/AlertOwner } }
