/ui/ext/v1/remote-support:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getRemoteSupport
    tags: [support]
    x-tier: extension
    x-extension: remote-support
    x-safe: true
    x-right: console
    summary: Read the remote support settings
    description: >-
      Whether support engineers may ask for access, and whether the AI companion is on.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The settings.
        content:
          application/json:
            schema: { $ref: '../schemas/remote-support.yaml#/RemoteSupport' }
  patch:
    operationId: saveRemoteSupport
    tags: [support]
    x-tier: extension
    x-extension: remote-support
    x-right: console
    summary: Change the remote support settings
    description: >-
      An absent field stays as it is. Turning `access` off revokes every approval. While `companion` is on, the auth response names its module in `aidialog`.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/remote-support.yaml#/RemoteSupport' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/ext/v1/remote-support/requests:
  parameters: *headers
  get:
    operationId: listSupportRequests
    tags: [support]
    x-tier: extension
    x-extension: remote-support
    x-safe: true
    x-right: console
    x-order: -requestedAt
    summary: List requests for remote access
    description: >-
      What support engineers have asked for, the newest first.
    parameters:
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of requests.
        content:
          application/json:
            schema: { $ref: '../schemas/remote-support.yaml#/SupportRequests' }
/ui/ext/v1/remote-support/requests/{id}:
  parameters: *headers
  post:
    operationId: decideSupportRequest
    tags: [support]
    x-tier: extension
    x-extension: remote-support
    x-right: console
    summary: Approve, deny or revoke remote access
    description: >-
      A pending request can be approved or denied, and an approved one revoked. Any other step, or an approval while `access` is off, gets 400.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The request's id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/remote-support.yaml#/SupportDecision' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
