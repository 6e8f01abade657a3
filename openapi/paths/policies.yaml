/ui/ext/v1/data-policies:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listDataPolicies
    tags: [inventory]
    x-tier: extension
    x-extension: policies
    x-safe: true
    x-right: dataPolicy.view
    summary: List data policies
    description: The rules for sensitive data, with how often each matched.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, matchCount, lastMatch] }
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
        description: One page of data policies.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/policies.yaml#/DataPolicy' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/data-policies/{id}:
  parameters: *headers
  get:
    operationId: getDataPolicy
    tags: [inventory]
    x-tier: extension
    x-extension: policies
    x-safe: true
    x-right: dataPolicy.view
    summary: Get a data policy
    description: The policy that a lineage node's `policyId` names.
    parameters:
      - name: id
        in: path
        required: true
        description: The policy's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The policy.
        content:
          application/json:
            schema: { $ref: '../schemas/policies.yaml#/DataPolicy' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
  put:
    operationId: saveDataPolicy
    tags: [inventory]
    x-tier: extension
    x-extension: policies
    x-right: console
    summary: Change a data policy
    description: Replaces the policy's settings. Earlier matches stay on record.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The policy's id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/policies.yaml#/DataPolicySettings' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
/ui/ext/v1/data-lineage:
  parameters: *headers
  get:
    operationId: getDataLineage
    tags: [inventory]
    x-tier: extension
    x-extension: dataLineage
    x-safe: true
    x-right: dataPolicy.view_data_lineage
    summary: Get the lineage of sensitive data
    description: The original file and every copy made from it. Give `edgeId` or `entryId`.
    parameters:
      - name: edgeId
        in: query
        description: Any movement of the lineage, or an entry's `source_id`.
        schema: { type: string, minLength: 1 }
      - name: entryId
        in: query
        description: The original file's `entry_id`.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The movements, the oldest first.
        content:
          application/json:
            schema: { $ref: '../schemas/policies.yaml#/DataLineage' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/email-policies:
  parameters: *headers
  get:
    operationId: listEmailPolicies
    tags: [inventory]
    x-tier: extension
    x-extension: policies
    x-safe: true
    x-right: license.linkToCAS
    summary: List email protection policies
    description: The threat protection and data loss prevention policies for mailboxes.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: type
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/policies.yaml#/EmailPolicyType' } }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, mailboxCount] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of email protection policies.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/policies.yaml#/EmailPolicy' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/email-policies/{id}:
  parameters: *headers
  get:
    operationId: getEmailPolicy
    tags: [inventory]
    x-tier: extension
    x-extension: policies
    x-safe: true
    x-right: license.linkToCAS
    summary: Get an email protection policy
    description: The policy that a user's `atpPolicyId` or `dlpPolicyId` names.
    parameters:
      - name: id
        in: path
        required: true
        description: The policy's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The policy.
        content:
          application/json:
            schema: { $ref: '../schemas/policies.yaml#/EmailPolicy' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
  put:
    operationId: saveEmailPolicy
    tags: [inventory]
    x-tier: extension
    x-extension: policies
    x-right: console
    summary: Change an email protection policy
    description: Replaces the policy's settings, for every mailbox that it covers.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The policy's id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/policies.yaml#/EmailPolicySettings' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
