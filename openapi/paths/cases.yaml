/ui/ext/v1/cases:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listCases
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    x-order: -updatedAt
    summary: List cases
    description: >-
      Cases that pass every filter. `keyword` searches the id, name, description and owner.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: status
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/cases.yaml#/CaseStatus } }
      - name: owner
        in: query
        x-filter: owner.id
        x-filter-null: none
        description: Any of these owners' ids, or `none` for unassigned cases. Repeat the parameter for each.
        schema: { type: array, items: { type: string, minLength: 1 } }
      - name: alertId
        in: query
        x-filter: true
        description: Only cases that hold this alert.
        schema: { type: string, minLength: 1, maxLength: 4096 }
      - name: eventId
        in: query
        x-filter: true
        description: Only cases in which this event is pinned.
        schema: { type: string, minLength: 1, maxLength: 4096 }
      - name: object
        in: query
        x-filter: true
        description: Only cases that hold this object, written `<kind>:<id>`.
        schema: { type: string, minLength: 1, maxLength: 8300 }
      - name: sourceId
        in: query
        x-filter: true
        description: Only cases that cite an event which none but these sources hold. Repeat the parameter for each.
        schema:
          { type: array, maxItems: 500, items: { type: string, minLength: 1, maxLength: 256 } }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema:
          { type: string, enum: [name, score, alertCount, openTaskCount, createdAt, updatedAt] }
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
        description: One page of cases.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: ../schemas/cases.yaml#/CaseSummary } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: createCase
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Open a case
    description: >-
      It belongs to the caller unless `ownerId` is given. Alerts are added as by `addCaseAlerts`.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [name]
            properties:
              name: { $ref: ../schemas/cases.yaml#/CaseName }
              description: { type: string, maxLength: 10000 }
              ownerId: { type: [string, 'null'] }
              alertIds: { $ref: ../schemas/cases.yaml#/CaseAlertIds }
    responses:
      <<: *errors
      '201': &case
        description: The case as it is now.
        content:
          application/json:
            schema: { $ref: ../schemas/cases.yaml#/Case }
/ui/ext/v1/cases/{id}:
  parameters: *headers
  get:
    operationId: getCase
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    summary: Get a case
    description: >-
      A case with its conclusion, objects, tasks and notes.
    parameters:
      - &id
        name: id
        in: path
        required: true
        description: The case id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
  patch:
    operationId: updateCase
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Change a case's name, description, status or owner
    description: >-
      A field that is absent stays as it was. `was` holds the values that the user saw. Only a field that a colleague has since given another value conflicts, so changes to different fields never do.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              was:
                type: object
                properties: &caseFields
                  name: { $ref: ../schemas/cases.yaml#/CaseName }
                  description: { type: string, maxLength: 10000 }
                  status: { $ref: ../schemas/cases.yaml#/CaseStatus }
                  ownerId: { type: [string, 'null'], description: Null leaves it unassigned. }
              <<: *caseFields
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': &conflict
        description: 'Error number 409001: someone else changed one of these fields first, and nothing was saved.'
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
  delete:
    operationId: removeCase
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Remove an empty case
    description: >-
      Takes back a case that was opened by mistake. Its id is not used again.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    responses:
      <<: *errors
      '204': { description: It is gone. }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409':
        description: The case holds alerts, or something that a person wrote. Close it instead.
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
/ui/ext/v1/cases/{id}/conclusion:
  parameters: *headers
  put:
    operationId: saveCaseConclusion
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Write the conclusion
    description: >-
      The text replaces those that stood at `version`, or all without one. A text that a colleague has saved since stays beside it, so this never conflicts. A blank text only replaces.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [text]
            properties:
              text: { type: string, maxLength: 20000 }
              version:
                {
                  type: string,
                  pattern: '^\d{1,9}$',
                  description: The `conclusionVersion` that the user began on.,
                }
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/alerts:
  parameters: *headers
  get:
    operationId: listCaseAlerts
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    x-order: -score
    summary: List a case's alerts
    description: >-
      The worst first, then the oldest.
    parameters:
      - *id
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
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
      '404': { $ref: ../components/responses.yaml#/NotFound }
  post:
    operationId: addCaseAlerts
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Add alerts to a case
    description: >-
      From then on they keep their ids and matches, whatever is imported or removed. An alert can be in several cases, and a case holds up to 20,000.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [alertIds]
            properties:
              alertIds: { $ref: ../schemas/cases.yaml#/CaseAlertIds }
    responses:
      <<: *errors
      '200':
        description: What became of each.
        content:
          application/json:
            schema:
              type: object
              required: [added, already, missing]
              properties:
                added:
                  {
                    type: array,
                    items: { type: string },
                    description: 'To undo, give these to `removeCaseAlerts`.',
                  }
                already: { type: integer, minimum: 0, description: How many the case held before. }
                missing:
                  { type: array, items: { type: string }, description: Ids that lead to no alert. }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/alerts/remove:
  parameters: *headers
  post:
    operationId: removeCaseAlerts
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Take alerts out of a case
    description: >-
      The alerts themselves stay as they are. Those that the case does not hold are passed over.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [alertIds]
            properties:
              alertIds: { $ref: ../schemas/cases.yaml#/CaseAlertIds }
    responses:
      <<: *errors
      '200':
        description: What was taken out.
        content:
          application/json:
            schema:
              type: object
              required: [removed]
              properties:
                removed:
                  {
                    type: array,
                    items: { type: string },
                    description: 'To undo, give these to `addCaseAlerts`.',
                  }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/timeline:
  parameters: *headers
  get:
    operationId: listCaseTimeline
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    x-order: time
    x-keyword: description
    summary: List a case's timeline
    description: >-
      Its alerts' events, pinned events and manual entries, the oldest first unless `order` is given. An alert of over 25 events gives only its first four and its last. In a case of over 200 alerts, each gives fewer.
    parameters:
      - *id
      - $ref: ../components/parameters.yaml#/Keyword
      - name: unfold
        in: query
        description: The id of a long alert that is to give up to 1,000 events.
        schema: { type: string, minLength: 1, maxLength: 256 }
      - name: cited
        in: query
        description: Only lines that are there for any of these reasons. Repeat the parameter for each.
        schema: { type: array, items: { type: string, enum: [alert, pin, entry] } }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of lines.
        content:
          application/json:
            schema:
              $ref: ../schemas/cases.yaml#/CaseTimeline
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/graph:
  parameters: *headers
  get:
    operationId: getCaseGraph
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    summary: Get a case's graph
    description: >-
      One graph of its pinned events and its alerts, with the objects that were added to it.
    parameters:
      - *id
    responses:
      <<: *errors
      '200':
        description: The graph.
        content:
          application/json:
            schema:
              $ref: ../schemas/alerts.yaml#/AlertGraph
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/history:
  parameters: *headers
  get:
    operationId: listCaseHistory
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    x-order: -time
    summary: List what was done to a case
    description: >-
      The newest first.
    parameters:
      - *id
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of changes.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: ../schemas/cases.yaml#/CaseChange } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/notes:
  parameters: *headers
  post:
    operationId: addCaseNote
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Add a note to a case
    description: >-
      Notes are only ever added, so they cannot conflict.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [text]
            properties:
              text: { $ref: ../schemas/cases.yaml#/CaseText }
    responses:
      <<: *errors
      '201': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/tasks:
  parameters: *headers
  post:
    operationId: addCaseTask
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Add a task
    description: >-
      It comes last in the list.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [title]
            properties:
              title: { type: string, maxLength: 500, pattern: '\S' }
              ownerId: { type: [string, 'null'] }
              dueAt: { oneOf: [{ $ref: ../schemas/cases.yaml#/CaseTime }, { type: 'null' }] }
    responses:
      <<: *errors
      '201': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/tasks/{itemId}:
  parameters: *headers
  patch:
    operationId: updateCaseTask
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Change a task
    description: >-
      A field that is absent stays as it was. `was` holds the values that the user saw.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - &item
        name: itemId
        in: path
        required: true
        description: The id of the task, object, pin or entry.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/cases.yaml#/CaseTaskChange
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': *conflict
  delete:
    operationId: removeCaseTask
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Remove a task
    description: >-
      Removing one that is already gone succeeds.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/objects:
  parameters: *headers
  post:
    operationId: addCaseObject
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Add an object to a case
    description: >-
      One that the case already holds gains the comment, on a line of its own, and the mark.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [object]
            properties:
              object:
                type: object
                required: [kind, id, name]
                properties:
                  kind: { $ref: ../schemas/common.yaml#/ObjectKind }
                  id: { type: string, minLength: 1, maxLength: 8192 }
                  name: { type: string, minLength: 1, maxLength: 8192 }
              comment: { $ref: ../schemas/cases.yaml#/CaseComment }
              indicator: { type: boolean }
    responses:
      <<: *errors
      '201': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/objects/{itemId}:
  parameters: *headers
  patch:
    operationId: updateCaseObject
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Change an object's comment or mark
    description: >-
      A field that is absent stays as it was. `was` holds the values that the user saw.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              was:
                type: object
                properties: &objectFields
                  comment: { $ref: ../schemas/cases.yaml#/CaseComment }
                  indicator: { type: boolean }
              <<: *objectFields
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': *conflict
  delete:
    operationId: removeCaseObject
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Take an object out of a case
    description: >-
      Removing one that is already gone succeeds.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/pins:
  parameters: *headers
  post:
    operationId: pinCaseEvent
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Pin an event to a case's timeline
    description: >-
      Each comment is a pin of its own, so two people never replace each other's. A pin that says nothing new changes nothing.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [eventId]
            properties:
              eventId: { type: string, minLength: 1, maxLength: 4096 }
              comment: { $ref: ../schemas/cases.yaml#/CaseComment }
    responses:
      <<: *errors
      '201': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/pins/{itemId}:
  parameters: *headers
  patch:
    operationId: updateCasePin
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Change a pin's comment
    description: >-
      A field that is absent stays as it was. `was` holds the values that the user saw.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              was:
                type: object
                properties: &pinFields
                  comment: { $ref: ../schemas/cases.yaml#/CaseComment }
              <<: *pinFields
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': *conflict
  delete:
    operationId: removeCasePin
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Remove a pin
    description: >-
      Removing one that is already gone succeeds.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/entries:
  parameters: *headers
  post:
    operationId: addCaseEntry
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Add a manual entry to the timeline
    description: >-
      For what no log holds, such as a telephone call.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [time, text]
            properties:
              time: { $ref: ../schemas/cases.yaml#/CaseTime }
              text: { $ref: ../schemas/cases.yaml#/CaseText }
    responses:
      <<: *errors
      '201': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/cases/{id}/entries/{itemId}:
  parameters: *headers
  patch:
    operationId: updateCaseEntry
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Change a manual entry
    description: >-
      A field that is absent stays as it was. `was` holds the values that the user saw.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              was:
                type: object
                properties: &entryFields
                  time: { $ref: ../schemas/cases.yaml#/CaseTime }
                  text: { $ref: ../schemas/cases.yaml#/CaseText }
              <<: *entryFields
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': *conflict
  delete:
    operationId: removeCaseEntry
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Remove a manual entry
    description: >-
      Removing one that is already gone succeeds.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
      - *id
      - *item
    responses:
      <<: *errors
      '200': *case
      '404': { $ref: ../components/responses.yaml#/NotFound }
