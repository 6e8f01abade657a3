/ui/ext/v1/endpoints:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listEndpoints
    tags: [inventory]
    x-tier: extension
    x-extension: inventory
    x-safe: true
    summary: List endpoints
    description: The hosts that pass every filter, whenever they were last seen.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: verdict
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/search.yaml#/Verdict' } }
      - name: connectivity
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/inventory.yaml#/Connectivity' } }
      - name: type
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/inventory.yaml#/EndpointType' } }
      - name: tagLabel
        in: query
        x-filter: true
        description: Only hosts with this custom tag, in any case.
        schema: { type: string, minLength: 1 }
      - name: tagValue
        in: query
        description: With `tagLabel`, only hosts where it has this value.
        schema: { type: string, minLength: 1 }
      - name: networkGroup
        in: query
        x-filter: true
        description: Only hosts whose address is in the network group of this name.
        schema: { type: string, minLength: 1 }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema:
          type: string
          enum: [name, os, address, user, riskScore, lastSeen, firstSeen, alertCount, eventCount]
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
        description: One page of endpoints.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/inventory.yaml#/EndpointRow' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/mobile-devices:
  parameters: *headers
  get:
    operationId: listMobileDevices
    tags: [inventory]
    x-tier: extension
    x-offer: mobile
    x-extension: inventory
    x-safe: true
    summary: List mobile devices
    description: The managed phones and tablets.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: verdict
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/search.yaml#/Verdict' } }
      - name: platform
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/inventory.yaml#/MobilePlatform' } }
      - name: deviceId
        in: query
        x-filter: id
        description: Only this device.
        schema: { type: string, minLength: 1 }
      - name: deviceName
        in: query
        x-filter: name
        description: Only devices of this name, in any case.
        schema: { type: string, minLength: 1 }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, model, user, lastSeen] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of mobile devices.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/inventory.yaml#/MobileRow' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/assets:
  parameters: *headers
  get:
    operationId: listAssets
    tags: [inventory]
    x-tier: extension
    x-offer: risk
    x-extension: inventory
    x-safe: true
    x-right: asd.view
    summary: List assets
    description: The hosts, users and cloud assets, with their risk scores.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: assetType
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/inventory.yaml#/AssetCategory' } }
      - name: verdict
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/search.yaml#/Verdict' } }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, riskScore, alertCount, lastSeen] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of assets.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/inventory.yaml#/AssetRow' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/insights:
  parameters: *headers
  get:
    operationId: listInsights
    tags: [inventory]
    x-tier: extension
    x-extension: insights
    x-safe: true
    summary: List intelligence insights
    description: The reports on emerging threats and threat actors, with what the company has seen of each.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: type
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: '../schemas/inventory.yaml#/InsightType' } }
      - name: name
        in: query
        description: Only the report of this name, or those about the threat of this name, in any case.
        schema: { type: string, minLength: 1 }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, alertCount, lastSeen] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of intelligence insights.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/inventory.yaml#/Insight' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
/ui/ext/v1/network-groups:
  parameters: *headers
  get:
    operationId: listNetworkGroups
    tags: [inventory]
    x-tier: extension
    x-extension: networkGroups
    x-safe: true
    summary: List network groups
    description: The named address ranges of the company's network.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [name, hostCount] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of network groups.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/inventory.yaml#/NetworkGroup' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: addNetworkGroup
    tags: [inventory]
    x-tier: extension
    x-extension: networkGroups
    x-right: console
    summary: Add a network group
    description: A name that is taken, or a range that is neither an address nor in CIDR notation, is refused.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/inventory.yaml#/NewNetworkGroup' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/ext/v1/network-groups/{id}:
  parameters: *headers
  put:
    operationId: saveNetworkGroup
    tags: [inventory]
    x-tier: extension
    x-extension: networkGroupEditing
    x-right: console
    summary: Change a network group
    description: Replaces its name and ranges, under the rules for a new group.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The group's id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/inventory.yaml#/ChangedNetworkGroup' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
  delete:
    operationId: removeNetworkGroup
    tags: [inventory]
    x-tier: extension
    x-extension: networkGroups
    x-right: console
    summary: Remove a network group
    description: Its hosts stay as they are.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The group's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/tag-values:
  parameters: *headers
  get:
    operationId: listTagValues
    tags: [inventory]
    x-tier: extension
    x-extension: tagManagement
    x-safe: true
    x-right: asd.view
    x-keyword: label
    summary: List tag values
    description: Each value of each custom tag, with the number of hosts that carry it.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [label, value, hostCount] }
      - $ref: ../components/parameters.yaml#/Order
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of tag values.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: '../schemas/inventory.yaml#/TagUsage' } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: addTagValue
    tags: [inventory]
    x-tier: extension
    x-extension: tagManagement
    x-right: asd.assets
    summary: Add a tag value
    description: Makes the value available for tagging. One that exists is refused.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/inventory.yaml#/TagValue' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
  delete:
    operationId: removeTagValue
    tags: [inventory]
    x-tier: extension
    x-extension: tagManagement
    x-right: asd.assets
    summary: Remove a tag value
    description: Also takes it off every host that carries it.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: label
        in: query
        required: true
        description: The tag's label.
        schema: { type: string, minLength: 1 }
      - name: value
        in: query
        required: true
        description: The value to remove.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
