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
  post:
    operationId: addAccount
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Add an account
    description: >-
      It signs in with a password. A name that is taken is refused. Where there were no accounts,
      the first must be an administrator, and takes over the work done so far.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/team.yaml#/NewAccount' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/ext/v1/accounts/{id}:
  parameters: *headers
  delete:
    operationId: removeAccount
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Remove an account
    description: >-
      Its sessions end with `access-rights-updated`, flag 3, and its work keeps its name. The last
      administrator is refused.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The account's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/accounts/{id}/role:
  parameters: *headers
  put:
    operationId: setAccountRole
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Change an account's role
    description: >-
      Its sessions end with `access-rights-updated`, flag 2. The last administrator is refused, and
      so is an account whose role the identity provider gives.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The account's id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/team.yaml#/AccountRole' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
/ui/ext/v1/accounts/{id}/password:
  parameters: *headers
  put:
    operationId: setAccountPassword
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Set an account's password
    description: >-
      Its sessions, except the caller's, end with `remote-logout`. An account that the identity
      provider signs in is refused.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The account's id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/team.yaml#/NewPassword' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/accounts/{id}/sessions:
  parameters: *headers
  delete:
    operationId: signOutAccount
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Sign an account out everywhere
    description: >-
      Its sessions, except the caller's, end with `remote-logout`.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The account's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/settings/password:
  parameters: *headers
  put:
    operationId: changeOwnPassword
    tags: [settings]
    x-tier: extension
    x-extension: team
    summary: Change one's own password
    description: >-
      The caller's other sessions end with `remote-logout`. A wrong `currentPassword` is a 400, and
      may count as a failed sign-in.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/team.yaml#/ChangedPassword' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/ext/v1/mfa-policy:
  parameters: *headers
  get:
    operationId: getMfaPolicy
    tags: [administration]
    x-tier: extension
    x-extension: accounts
    x-offer: mfa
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
    x-offer: mfa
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
