/ui/ext/v1/hunt/events:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: huntEvents
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    x-order: -time
    x-period: time
    summary: Find the events that a query describes
    description: The newest first, unless `order` is `asc`. Closing the connection cancels the search.
    parameters:
      - &query
        name: q
        in: query
        x-filter: true
        description: >-
          In the hunting language, such as `process.name:powershell.exe and -enc`. Absent matches
          everything. One that cannot be read, or names an unknown field, gets 400 with the code
          400600 and a message that says where.
        schema: { type: string, maxLength: 8000 }
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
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
        description: One page of events, and how all of them fall over time.
        content:
          application/json:
            schema: { $ref: ../schemas/hunt.yaml#/HuntPage }
/ui/ext/v1/hunt/counts:
  parameters: *headers
  get:
    operationId: countEvents
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    x-order: -count
    summary: Count matching events by their values
    description: >-
      The commonest first, or with `order=asc` the rarest. Values that differ only in case are one,
      as they are in a query. An event counts once under each value of a list.
    parameters:
      - *query
      - name: by
        in: query
        required: true
        description: The fields to count by.
        example: [host.name]
        schema: { type: array, minItems: 1, maxItems: 3, items: { type: string, minLength: 1 } }
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of groups.
        content:
          application/json:
            schema: { $ref: ../schemas/hunt.yaml#/EventGroupPage }
/ui/ext/v1/hunt/fields:
  parameters: *headers
  get:
    operationId: listEventFields
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    summary: List the fields that a query may name
    description: A query that names any other is refused. Names are matched in any case.
    responses:
      <<: *errors
      '200':
        description: The common fields, and those of the logs that were read.
        content:
          application/json:
            schema: { $ref: ../schemas/hunt.yaml#/EventFieldList }
/ui/ext/v1/hunt/export:
  parameters: *headers
  get:
    operationId: exportEvents
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-right: workbench.view
    summary: Download every matching event
    description: >-
      Streamed, with no value cut. A failure part-way breaks the connection, so a download that
      ends normally is whole.
    parameters:
      - *query
      - name: format
        in: query
        description: CSV with a heading row, or a JSON object a line.
        schema: { type: string, enum: [csv, jsonl], default: csv }
      - name: columns
        in: query
        description: >-
          The fields of a CSV file, after time, id, log and description. Absent gives the host, the
          user, and the event's own fields as JSON.
        schema: { type: array, maxItems: 100, items: { type: string, minLength: 1 } }
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - $ref: ../components/parameters.yaml#/Order
    responses:
      <<: *errors
      '200':
        description: The events, the newest first unless `order` is `asc`.
        content:
          text/csv: {}
          application/x-ndjson: {}
/ui/ext/v1/saved-hunts:
  parameters: *headers
  get:
    operationId: listSavedHunts
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    summary: List the saved hunts
    description: They are shared by everyone in the company.
    responses:
      <<: *errors
      '200':
        description: All of them, by name.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items: { type: array, items: { $ref: ../schemas/hunt.yaml#/SavedHunt } }
  post:
    operationId: saveHunt
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-right: workbench.edit
    summary: Save a hunt
    description: A name that is taken is refused, so no one's hunt is overwritten.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/hunt.yaml#/NewHunt }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/ext/v1/saved-hunts/{id}:
  parameters: *headers
  delete:
    operationId: removeSavedHunt
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-right: workbench.edit
    summary: Remove a saved hunt
    description: For everyone in the company. The audit log keeps its query.
    parameters:
      - name: id
        in: path
        required: true
        description: The saved hunt's id.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: ../components/responses.yaml#/NotFound }
