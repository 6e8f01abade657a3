/ui/ext/v1/accounts:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listAccounts
    tags: [administration]
    x-tier: extension
    x-extension: accounts
    x-safe: true
    x-right: accountManagement.view
    x-order: name
    summary: List the console's accounts
    description: >-
      The people who can sign in to this company, by name.
    parameters:
      - name: keyword
        in: query
        description: Text in the name, address or role, in any case.
        schema: { type: string, maxLength: 2048 }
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
        description: One page of accounts.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/ConsoleAccounts' }
/ui/ext/v1/mfa-policy:
  parameters: *headers
  get:
    operationId: getMfaPolicy
    tags: [administration]
    x-tier: extension
    x-extension: accounts
    x-safe: true
    x-right: accountManagement.view
    summary: Read the MFA policy
    description: >-
      Whether the company requires multi-factor authentication, and by which methods.
    responses:
      <<: *errors
      '200':
        description: The policy.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/MfaPolicy' }
  put:
    operationId: saveMfaPolicy
    tags: [administration]
    x-tier: extension
    x-extension: accounts
    x-right: accountManagement.edit
    summary: Save the MFA policy
    description: >-
      Requiring it ends the company-level prompt.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/MfaPolicy' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
