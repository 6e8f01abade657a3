/ui/ext/v1/indicators/lookup:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: lookUpIndicators
    tags: [search]
    x-tier: extension
    x-extension: lookup
    x-safe: true
    summary: Look up many indicators
    description: Says which of up to 5,000 indicators the company has ever seen. Only whole values
      match. Nothing is sent to an outside service. The platform keeps the list for a while, so that a
      short link can name it; the same list always gets the same `lookupId`.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [indicators]
            properties:
              indicators:
                type: array
                items: { $ref: ../schemas/lookup.yaml#/Indicator }
                minItems: 1
                maxItems: 5000
              keep:
                type: boolean
                description: False when nothing will link to this list, so that it need not be kept.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: One item for each indicator, in the order asked.
        content:
          application/json:
            schema: { $ref: ../schemas/lookup.yaml#/Lookup }
/ui/ext/v1/indicators/lookups/{lookupId}:
  parameters: *headers
  get:
    operationId: getLookup
    tags: [search]
    x-tier: extension
    x-extension: lookup
    x-safe: true
    summary: Repeat a lookup
    description: Looks up an earlier list of the same company again, as of now. A list that the
      platform no longer keeps gives 404.
    parameters:
      - name: lookupId
        in: path
        required: true
        description: From the answer of `lookUpIndicators`.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: One item for each indicator, in the order first asked.
        content:
          application/json:
            schema: { $ref: ../schemas/lookup.yaml#/Lookup }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
