/ui/uic/v3/connectors/sds/ssoStatus:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getSsoStatus
    tags: [sso]
    x-tier: core
    x-offer: company
    x-safe: true
    summary: Find the role-management console
    description: >-
      Step 1 of the hand-off. Without a `redirectUrl` there is no console to go to.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: Where step 3 goes.
        content:
          application/json:
            schema:
              type: object
              properties:
                redirectUrl: { $ref: '../schemas/session.yaml#/Link' }
      '400':
        description: >-
          The request breaks the contract, or the company's single sign-on is not ready. Error
          number 4006031 means that it is not set up, and 4006032 that this account is not part of
          it.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
/ui/bc/company/api/v3.0/auth/internal:
  parameters: *headers
  post:
    operationId: createSsoToken
    tags: [sso]
    x-tier: core
    x-offer: company
    x-right: roleManagement.view
    summary: Get a hand-off token
    description: >-
      Step 2 of the hand-off. The token is good for one `request_id`, until it expires.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: request_id
        in: query
        required: true
        description: An id that the console makes up, the same in steps 2 and 3.
        schema: { type: string, minLength: 1, maxLength: 128 }
      - name: x-application-name
        in: header
        description: The application that asks.
        schema: { type: string, maxLength: 128 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [expiryMinutes, page]
            properties:
              expiryMinutes: { type: integer, minimum: 1, maximum: 1440, examples: [65] }
              page: { type: string, enum: [roleManagement] }
    responses:
      <<: *errors
      '200':
        description: The token.
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string }
      '400':
        description: >-
          The request breaks the contract, or the company's single sign-on is not ready. Error
          number 4006031 means that it is not set up, and 4006032 that this account is not part of
          it.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
/ui/sds/api/v1/sso:
  parameters: *headers
  get:
    operationId: getSsoUrl
    tags: [sso]
    x-tier: core
    x-offer: company
    summary: Exchange the hand-off token for an address
    description: >-
      Step 3 of the hand-off. The console calls the `redirectUrl` of step 1, so a platform may serve
      this at any path on an allowed origin. Without `data.url` there is nothing to open.
    security:
      - bearerToken: []
    parameters:
      - name: request_id
        in: query
        required: true
        description: An id that the console makes up, the same in steps 2 and 3.
        schema: { type: string, minLength: 1, maxLength: 128 }
    responses:
      <<: *errors
      '200':
        description: The address to open.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  properties:
                    url: { $ref: '../schemas/session.yaml#/Link' }
      '400':
        description: >-
          The request breaks the contract, or the company's single sign-on is not ready. Error
          number 4006031 means that it is not set up, and 4006032 that this account is not part of
          it.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
