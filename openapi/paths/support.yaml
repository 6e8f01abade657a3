/public/uic/v3/notifications/supportForm:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: submitSupportCase
    tags: [support]
    x-tier: core
    x-offer: support
    x-right: company
    summary: Open a support case
    description: >-
      Sends the form to support. In the US government region, a `contactMethod` of `Email` gets 400.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/support.yaml#/SupportCase' }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '204': { $ref: '../components/responses.yaml#/Done' }
/public/asm/api/whitelabel/v1/{partnerId}:
  parameters: *headers
  get:
    operationId: getPartner
    tags: [support]
    x-tier: core
    x-offer: support
    x-safe: true
    summary: Read a partner's contact details
    description: >-
      The partner that supports the company, named by the auth response's `partnerId`.
    parameters:
      - name: partnerId
        in: path
        required: true
        description: The partner.
        schema: { type: string, minLength: 1 }
      - name: withemail
        in: query
        description: Include the support address.
        schema: { type: boolean }
    responses:
      <<: *errors
      '200':
        description: The partner.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data: { $ref: '../schemas/support.yaml#/Partner' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
