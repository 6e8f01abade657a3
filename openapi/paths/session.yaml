/ui/uic/v3/auth:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getAuth
    tags: [session]
    x-tier: core
    x-safe: true
    summary: Read who is signed in
    description: >-
      The account, its rights and feature flags, the company's settings and the platform's time. The
      console reads it once at start-up, and again for the settings of each target customer.
    parameters:
      - name: lang
        in: query
        description: The browser's language, used until the user saves one.
        schema: { type: string, maxLength: 35 }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The signed-in account.
        content:
          application/json:
            schema: { $ref: '../schemas/session.yaml#/AuthInfo' }
/ui/uic/v3/menu:
  parameters: *headers
  get:
    operationId: getMenu
    tags: [session]
    x-tier: core
    x-safe: true
    summary: Read the menu
    description: >-
      The navigation tree and the pre-release features. The ids in it are the menu keys that the
      user may open.
    responses:
      <<: *errors
      '200':
        description: The menu.
        content:
          application/json:
            schema: { $ref: '../schemas/session.yaml#/Menu' }
/ui/uic/v3/session:
  parameters: *headers
  get:
    operationId: getSession
    tags: [session]
    x-tier: core
    x-safe: true
    summary: Read the time left in the session
    description: >-
      Polled every 60 seconds. Reading it does not count as activity.
    responses:
      <<: *errors
      '200':
        description: The time left.
        content:
          application/json:
            schema: { $ref: '../schemas/session.yaml#/SessionStatus' }
/ui/uic/v3/activeStatus:
  parameters: *headers
  post:
    operationId: reportActivity
    tags: [session]
    x-tier: core
    summary: Report that the user is active
    description: >-
      Restarts the idle timer when `isActive` is true. Nothing extends the absolute limit.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [isActive]
            properties:
              isActive: { type: boolean }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
