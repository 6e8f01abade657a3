/ui/ext/v1/audit-log:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listAuditLog
    tags: [administration]
    x-tier: extension
    x-extension: auditLog
    x-safe: true
    x-right: auditLog.view
    x-order: -time
    x-period: time
    x-keyword: action
    summary: List audit entries
    description: The changes made in the period, the newest first unless sorted.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [time, actor, action] }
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
        description: One page of audit entries.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items:
                  { type: array, items: { $ref: '../schemas/administration.yaml#/AuditEntry' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/audit-log/exports:
  parameters: *headers
  post:
    operationId: recordExport
    tags: [administration]
    x-tier: extension
    x-extension: team
    summary: Record an export
    description: >-
      Adds an audit entry for a file that the console made from what the caller had read. A file
      that the platform makes needs none.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/team.yaml#/ExportRecord' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/ext/v1/products:
  parameters: *headers
  get:
    operationId: listProducts
    tags: [administration]
    x-tier: extension
    x-extension: products
    x-safe: true
    x-right: productConnector.view
    summary: List products
    description: The products that can send data to the platform.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, instanceCount] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of products.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/administration.yaml#/Product' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/product-instances:
  parameters: *headers
  get:
    operationId: listProductInstances
    tags: [administration]
    x-tier: extension
    x-extension: products
    x-safe: true
    x-right: productConnector.view
    summary: List product instances
    description: The connected servers, appliances, clusters and services.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: status
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/administration.yaml#/InstanceStatus' } }
      - name: productId
        in: query
        x-filter: productId
        description: Only instances of this product.
        schema: { type: string, minLength: 1 }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, productName, assetCount] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of product instances.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items:
                  {
                    type: array,
                    items: { $ref: '../schemas/administration.yaml#/ProductInstance' },
                  }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: connectProduct
    tags: [administration]
    x-tier: extension
    x-extension: products
    x-right: console
    summary: Connect a product
    description: Registers an instance, which is `pending` until it sends data. A name that is taken is refused.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/administration.yaml#/NewProductInstance' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/company:
  parameters: *headers
  get:
    operationId: getCompany
    tags: [administration]
    x-tier: extension
    x-extension: company
    x-safe: true
    x-right: company
    summary: Get the company profile
    description: Who the company is, and whom the platform's operator contacts.
    responses:
      <<: *errors
      '200':
        description: The profile.
        content:
          application/json:
            schema: { $ref: '../schemas/administration.yaml#/CompanyProfile' }
/ui/ext/v1/company/contact:
  parameters: *headers
  put:
    operationId: saveCompanyContact
    tags: [administration]
    x-tier: extension
    x-extension: company
    x-right: console
    summary: Change the company's contact
    description: Replaces the person whom the platform's operator contacts.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/administration.yaml#/CompanyContact' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
/ui/ext/v1/licences:
  parameters: *headers
  get:
    operationId: listLicences
    tags: [administration]
    x-tier: extension
    x-extension: company
    x-safe: true
    x-right: license.view
    summary: List licences
    description: What the company has bought or is trying, and until when.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, used, expires] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of licences.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/administration.yaml#/Licence' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/credits:
  parameters: *headers
  get:
    operationId: listCreditUsage
    tags: [administration]
    x-tier: extension
    x-extension: company
    x-safe: true
    x-right: license.view
    summary: List uses of credits
    description: What the company's credits pay for.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, assetCount, credits] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of uses of credits.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items:
                  { type: array, items: { $ref: '../schemas/administration.yaml#/CreditUsage' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
                balance: { $ref: '../schemas/administration.yaml#/CreditBalance' }
/ui/ext/v1/roles:
  parameters: *headers
  get:
    operationId: listRoles
    tags: [administration]
    x-tier: extension
    x-extension: access
    x-safe: true
    x-right: roleManagement.view
    summary: List roles
    description: The roles that an account can hold.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, accountCount] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of roles.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/administration.yaml#/Role' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/identity-providers:
  parameters: *headers
  get:
    operationId: listIdentityProviders
    tags: [administration]
    x-tier: extension
    x-extension: access
    x-safe: true
    x-right: singleSignOn.view
    summary: List identity providers
    description: The providers set up for single sign-on.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, certificateExpires] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of identity providers.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items:
                  {
                    type: array,
                    items: { $ref: '../schemas/administration.yaml#/IdentityProvider' },
                  }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/api-keys:
  parameters: *headers
  get:
    operationId: listApiKeys
    tags: [administration]
    x-tier: extension
    x-extension: access
    x-safe: true
    x-right: apiKey.view
    summary: List API keys
    description: The keys' names and terms. A key's secret is never listed.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, role, lastUsed, expires] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of API keys.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/administration.yaml#/ApiKey' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: createApiKey
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Create an API key
    description: >-
      Only this answer, and a retry of it, holds the secret. The name of a key that is not revoked
      is refused.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/team.yaml#/NewApiKey' }
    responses:
      <<: *errors
      '200':
        description: The key's secret.
        content:
          application/json:
            schema: { $ref: '../schemas/team.yaml#/CreatedApiKey' }
/ui/ext/v1/api-keys/{id}:
  parameters: *headers
  delete:
    operationId: revokeApiKey
    tags: [administration]
    x-tier: extension
    x-extension: team
    x-right: accountManagement.edit
    summary: Revoke an API key
    description: >-
      It stops working at once, and stays listed. Revoking it again changes nothing.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The key's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
