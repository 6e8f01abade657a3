/public/svp/v2/object/riskOverview/query/{id}/{type}:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getAssetRisk
    tags: [hosts]
    x-tier: core
    x-offer: risk
    x-safe: true
    summary: Get an asset's risk
    description: The current score, its history and how critical the asset is.
    parameters:
      - name: id
        in: path
        required: true
        description: A host id, ARN or user id.
        schema: { type: string, minLength: 1 }
      - name: type
        in: path
        required: true
        description: What the id names.
        schema: { $ref: ../schemas/assets.yaml#/AssetType }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The risk.
        content:
          application/json:
            schema: { $ref: ../schemas/assets.yaml#/AssetRisk }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/wb/api/v1/workbenches/{id}/assets/{uuid}:
  parameters: *headers
  get:
    operationId: getWorkbenchAssetRisk
    tags: [hosts]
    x-tier: core
    x-offer: risk
    x-safe: true
    x-right: workbench.view
    summary: Get an asset's risk from an alert
    description: Replaces the risk overview when an asset is opened from an alert. An asset that the
      alert does not name gets 404.
    parameters:
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
      - name: uuid
        in: path
        required: true
        description: A host id, ARN or user id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The risk.
        content:
          application/json:
            schema: { $ref: ../schemas/assets.yaml#/AssetRisk }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/sjg/api/v1/idInventory/common/nonHumans/devices/{id}/profiles:
  parameters: *headers
  get:
    operationId: getDeviceProfiles
    tags: [hosts]
    x-tier: core
    x-offer: identity
    x-safe: true
    summary: List a host's identity profiles
    description: The host as the cloud and on-premises directories know it. Both lists can be empty.
    parameters:
      - name: id
        in: path
        required: true
        description: The host id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The profiles.
        content:
          application/json:
            schema: { $ref: ../schemas/assets.yaml#/IdentityProfiles }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/sjg/api/v1/idInventory/common/humans/users/{id}/profiles:
  parameters: *headers
  get:
    operationId: getUserProfiles
    tags: [hosts]
    x-tier: core
    x-offer: identity
    x-safe: true
    summary: List a user's identity profiles
    description: The user as the cloud and on-premises directories know it. Both lists can be empty.
    parameters:
      - name: id
        in: path
        required: true
        description: The user id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The profiles.
        content:
          application/json:
            schema: { $ref: ../schemas/assets.yaml#/IdentityProfiles }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/ass/api/v1/trilogy/tag/query-custom-tags-by-assetIDs:
  parameters: *headers
  post:
    operationId: queryAssetTags
    tags: [hosts]
    x-tier: core
    x-offer: tags
    x-safe: true
    x-right: asd.view
    summary: Get the custom tags of hosts
    description: One item for each id, in the order asked. An unknown id gets 404.
    parameters:
      - name: assetType
        in: query
        required: true
        description: 1 is a device. This is not the asset type of the risk overview.
        schema: { type: integer, enum: [1] }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [assetIDs]
            properties:
              assetIDs:
                type: array
                items: { type: string, minLength: 1 }
                minItems: 1
                maxItems: 1000
    responses:
      <<: *errors
      '200':
        description: The tags of each host.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items: { type: array, items: { $ref: ../schemas/assets.yaml#/AssetTags } }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/tags:
  parameters: *headers
  get:
    operationId: listTags
    tags: [hosts]
    x-tier: extension
    x-extension: tags
    x-safe: true
    x-right: asd.view
    summary: List the company's custom tags
    description: Every label with all of its values, to choose from when editing.
    responses:
      <<: *errors
      '200':
        description: The tags, by label.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items: { type: array, items: { $ref: ../schemas/assets.yaml#/Tag } }
/ui/ext/v1/assets/{id}/tags:
  parameters: *headers
  put:
    operationId: setAssetTags
    tags: [hosts]
    x-tier: extension
    x-extension: tags
    x-right: asd.assets
    summary: Replace a host's tags
    description:
      Values are trimmed and repeats merged, in any case. A new label or value joins the company's list. A
      field that is absent stays as it was.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The host id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              tags:
                type: array
                items: { $ref: ../schemas/assets.yaml#/Tag }
                maxItems: 50
                description: The custom tags.
              predefinedTags:
                type: array
                items: { type: string, minLength: 1, maxLength: 128 }
                maxItems: 50
                description: The names in the predefined group `DS`.
              version:
                $ref: ../schemas/common.yaml#/Version
                description: Of the custom tags.
              predefinedVersion:
                $ref: ../schemas/common.yaml#/Version
                description: The host's `predefined_tags_version`.
    responses:
      <<: *errors
      '200':
        description: The custom tags as saved.
        content:
          application/json:
            schema: { $ref: ../schemas/assets.yaml#/AssetTags }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
