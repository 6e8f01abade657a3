/public/ddr/lineage/node-info:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: getLineageNodes
    tags: [lineage]
    x-tier: core
    x-offer: lineage
    x-safe: true
    summary: Describe movements of sensitive data
    description: One node for each edge, in the order asked. A file names its edges in `edgeIds`.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [edge_ids]
            properties:
              edge_ids:
                type: array
                items: { type: string, minLength: 1 }
                minItems: 1
                maxItems: 1000
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The nodes.
        content:
          application/json:
            schema:
              type: object
              required: [nodes]
              properties:
                nodes: { type: array, items: { $ref: ../schemas/lineage.yaml#/LineageNode } }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/ddr/lineage/entry:
  parameters: *headers
  get:
    operationId: getLineageEntries
    tags: [lineage]
    x-tier: core
    x-offer: lineage
    x-safe: true
    summary: List the originals of sensitive data
    description: The files from which the data of an edge came.
    parameters:
      - name: edgeId
        in: query
        required: true
        description: The edge.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The original files.
        content:
          application/json:
            schema:
              type: object
              required: [entries]
              properties:
                entries: { type: array, items: { $ref: ../schemas/lineage.yaml#/LineageEntry } }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/ddr/lineage/oat/files:
  parameters: *headers
  post:
    operationId: getObjectGroup
    tags: [lineage]
    x-tier: core
    x-offer: group
    x-safe: true
    summary: List the files of an object group
    description: The sensitive files that one detection grouped together.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [payload]
            properties:
              payload: { type: string, minLength: 1, description: The group's id. }
    responses:
      <<: *errors
      '200':
        description: The files.
        content:
          application/json:
            schema: { $ref: ../schemas/lineage.yaml#/ObjectGroup }
      '404': { $ref: ../components/responses.yaml#/NotFound }
