/ui/ext/v1/search:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: search
    tags: [search]
    x-tier: extension
    x-extension: search
    x-safe: true
    summary: Search all objects
    description: >-
      Finds objects that were seen in the period and whose name, id or other identifiers (hashes,
      addresses, command lines) contain the keyword, in any case. Exact matches come first, then the
      most recently seen. Without a keyword, every object matches. A range of addresses, as in
      `Indicator`, finds those in it. `DOMAIN\name` finds that user, and `NAME$` that host.
    parameters:
      - name: keyword
        in: query
        description: The text to look for.
        schema: { type: string, maxLength: 2048 }
      - name: kind
        in: query
        description: Return only this kind. The counts still cover every kind.
        schema: { $ref: '../schemas/common.yaml#/ObjectKind' }
      - $ref: '../components/parameters.yaml#/From'
      - $ref: '../components/parameters.yaml#/To'
      - $ref: '../components/parameters.yaml#/Offset'
      - $ref: '../components/parameters.yaml#/Limit'
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: One page of matches.
        content:
          application/json:
            schema: { $ref: '../schemas/search.yaml#/SearchResults' }
/ui/ext/v1/objects/summary:
  parameters: *headers
  post:
    operationId: getObjectSummary
    tags: [search]
    x-tier: extension
    x-extension: search
    x-safe: true
    summary: Summarise one object and its relations
    description: The object's name and verdict, the objects next to it, and the alerts that name it.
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
      <<: *errors
      '200':
        description: The object and what it touches.
        content:
          application/json:
            schema: { $ref: '../schemas/search.yaml#/ObjectRelations' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
