/ui/ext/v1/objects/evidence:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: getObjectEvidence
    tags: [events]
    x-tier: extension
    x-extension: events
    x-safe: true
    summary: Say what events show of an object
    description: >-
      When and where it was seen, its other names, and its ties to other objects. It also describes
      a file that has no SHA-1, whose id is `sha256:<hex>`, `md5:<hex>` or `path:<host id>|<path>`.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [kind, id]
            properties:
              kind: { $ref: '../schemas/common.yaml#/ObjectKind' }
              id: { type: string, minLength: 1 }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: What the events show.
        content:
          application/json:
            schema: { $ref: ../schemas/evidence.yaml#/ObjectEvidence }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/objects/events:
  parameters: *headers
  post:
    operationId: listObjectEvents
    tags: [events]
    x-tier: extension
    x-extension: events
    x-safe: true
    x-right: workbench.view
    x-order: -time
    summary: List an object's events
    description: >-
      The newest first. Those of an address, a domain or a URL include events that only mention it
      in their text. With `part`, only those behind that count, or none if it no longer exists.
    parameters:
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [kind, id]
            properties:
              kind: { $ref: '../schemas/common.yaml#/ObjectKind' }
              id: { type: string, minLength: 1 }
              part: { $ref: '../schemas/evidence.yaml#/EventPart' }
    responses:
      <<: *errors
      '200':
        description: One page of events.
        content:
          application/json:
            schema: { $ref: ../schemas/events.yaml#/EventPage }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/search/events:
  parameters: *headers
  get:
    operationId: searchEventText
    tags: [events]
    x-tier: extension
    x-extension: events
    x-safe: true
    x-right: workbench.view
    x-order: -time
    x-period: time
    x-keyword: commandLine.value
    summary: Search the text of events
    description: >-
      The events of the period that hold the keyword in any field, in any case, the newest first.
      `matched` names those fields. Without a keyword, every event matches.
    parameters:
      - name: keyword
        in: query
        description: The text to look for.
        schema: { type: string, maxLength: 2048 }
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of events.
        content:
          application/json:
            schema: { $ref: ../schemas/events.yaml#/EventPage }
