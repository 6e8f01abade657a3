/ui/ext/v1/sources:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listSources
    tags: [events]
    x-tier: extension
    x-extension: sources
    x-safe: true
    x-right: sources.view
    x-keyword: path
    summary: List the files that were imported
    description: Unless sorted, those being read come first, then those with problems, then by path.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: status
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/sources.yaml#/SourceStatus } }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [path, status, records, firstEvent, lastEvent, importedAt] }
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
        description: One page of sources.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: ../schemas/sources.yaml#/Source } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: uploadSource
    tags: [events]
    x-tier: extension
    x-extension: sources
    x-right: sources.edit
    summary: Import a file
    description: >-
      A log, a `.gz` or a `.zip`. The answer comes once the file is on disk; it is then read in its
      turn, as `getCoverage` shows. Sending the same file again adds nothing.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: name
        in: query
        required: true
        description: The file's name, which only labels it.
        schema: { type: string, minLength: 1, maxLength: 1024 }
    requestBody:
      required: true
      content:
        application/octet-stream:
          schema: { type: string, contentMediaType: application/octet-stream }
    responses:
      <<: *errors
      '204': { $ref: ../components/responses.yaml#/Done }
      '413':
        description: The file is larger than the platform takes. The message has the limit.
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
/ui/ext/v1/sources/{id}:
  parameters: *headers
  delete:
    operationId: removeSource
    tags: [events]
    x-tier: extension
    x-extension: sources
    x-right: sources.edit
    summary: Remove an import
    description: >-
      Removes the events that no other source holds, and the alerts that are left without any. An
      alert that someone has worked on stays, with `missingEvents`. The file itself is not changed.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The source id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '204': { $ref: ../components/responses.yaml#/Done }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409':
        description: An import is running. Try again when it has ended.
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
/ui/ext/v1/coverage:
  parameters: *headers
  get:
    operationId: getCoverage
    tags: [events]
    x-tier: extension
    x-extension: sources
    x-safe: true
    summary: Read what the platform has to search
    description: >-
      How many events it holds, from when to when, and whether more are being read. The live event
      `{app: sources, type: import}` says that this has changed: its subtype is `progress`, about
      once a second, or `finished`, which also follows a removal.
    responses:
      <<: *errors
      '200':
        description: The coverage.
        content:
          application/json:
            schema: { $ref: ../schemas/sources.yaml#/Coverage }
/ui/ext/v1/overview:
  parameters: *headers
  get:
    operationId: getOverview
    tags: [events]
    x-tier: extension
    x-extension: overview
    x-safe: true
    x-right: workbench.view
    summary: Sum up the alerts and the logs
    description: The period applies to the alerts, as in `listAlerts`, but not to `logs` and `rules`.
    parameters:
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
    responses:
      <<: *errors
      '200':
        description: The overview.
        content:
          application/json:
            schema: { $ref: ../schemas/sources.yaml#/Overview }
