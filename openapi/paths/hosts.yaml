/public/ves/v1/bigtable-endpoints/{id}:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getHost
    tags: [hosts]
    x-tier: core
    x-offer: host
    x-safe: true
    summary: Get a host
    description: Everything on the basic info and policy tabs of a host.
    parameters:
      - name: id
        in: path
        required: true
        description: The host id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The host.
        content:
          application/json:
            schema: { $ref: ../schemas/hosts.yaml#/Host }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/endpoint/query:
  parameters: *headers
  post:
    operationId: getLegacyEndpoint
    tags: [hosts]
    x-tier: core
    x-offer: host
    x-safe: true
    summary: Get a legacy endpoint
    description: The short description of a host that the legacy panel shows.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [computerId]
            properties:
              computerId: { type: string, minLength: 1, description: The host id. }
    responses:
      <<: *errors
      '200':
        description: The legacy endpoint.
        content:
          application/json:
            schema: { $ref: ../schemas/hosts.yaml#/LegacyEndpoint }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/aru/api/v1/ips-rule/resources/search:
  parameters: *headers
  post:
    operationId: searchIpsRules
    tags: [hosts]
    x-tier: core
    x-offer: agents
    x-safe: true
    summary: Search intrusion prevention rules
    description: The rules that pass every filter. A host names its rules in `ips_resource_ids`.
    parameters:
      - name: dsru_version
        in: query
        required: true
        description: The release of the rule set.
        schema: { type: string, enum: [latest] }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              filter:
                type: array
                items:
                  type: object
                  required: [field, operator, values]
                  properties:
                    field: { type: string, enum: [identifier, name] }
                    operator:
                      type: string
                      enum: [in, contains]
                      description: '`in` wants an equal value; `contains` a part, in any case.'
                    values: { type: array, items: { type: string } }
              limit: { type: integer, minimum: 1, maximum: 1000, description: '1,000 when absent.' }
              offset: { type: integer, minimum: 0 }
              order_by:
                type: array
                items: { type: string, enum: [identifier, -identifier, name, -name] }
                description: A leading minus reverses the order.
    responses:
      <<: *errors
      '200':
        description: One page of rules.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items: { type: array, items: { $ref: ../schemas/hosts.yaml#/IpsRule } }
                total: { type: integer, minimum: 0 }
