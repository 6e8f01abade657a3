/ui/ext/v1/risk-overview:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getRiskOverview
    tags: [alerts]
    x-tier: extension
    x-extension: dashboard
    x-safe: true
    x-right: ciso.view
    summary: Read the company's risk
    description: >-
      The company's score on each of the last 30 days, and how many assets are in each band now.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The scores.
        content:
          application/json:
            schema: { $ref: '../schemas/dashboard.yaml#/RiskOverview' }
/ui/ext/v1/risky-assets:
  parameters: *headers
  get:
    operationId: listRiskyAssets
    tags: [alerts]
    x-tier: extension
    x-extension: dashboard
    x-safe: true
    x-right: ciso.view
    x-order: -riskScore
    summary: List the riskiest assets
    description: >-
      The assessed assets, the highest score first.
    parameters:
      - name: band
        in: query
        x-filter: true
        description: Only assets whose score is in this band.
        schema: { $ref: '../schemas/alerts.yaml#/AlertSeverity' }
      - name: at
        in: query
        description: Rank by the scores of this moment, and not by the latest.
        schema: { $ref: '../schemas/common.yaml#/UnixSeconds' }
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of assets.
        content:
          application/json:
            schema: { $ref: '../schemas/dashboard.yaml#/RiskyAssets' }
/ui/ext/v1/risk-settings:
  parameters: *headers
  get:
    operationId: getRiskSettings
    tags: [alerts]
    x-tier: extension
    x-extension: dashboard
    x-safe: true
    x-right: ciso.view
    summary: Read the risk settings
    description: >-
      Which kinds of asset are assessed, what they cost, and whether credits pay for them.
    responses:
      <<: *errors
      '200':
        description: The settings.
        content:
          application/json:
            schema: { $ref: '../schemas/dashboard.yaml#/RiskSettings' }
  patch:
    operationId: saveRiskSettings
    tags: [alerts]
    x-tier: extension
    x-extension: dashboard
    x-right: rigen.setting
    summary: Change the risk settings
    description: >-
      An absent field stays as it is. Allocating credits ends the credit alert.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/dashboard.yaml#/RiskSettingsChange' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
