AssessedKind:
  type: string
  enum: [host, user, cloud]
RiskOverview:
  type: object
  required: [history, bands]
  properties:
    history:
      type: array
      description: The oldest first. Empty when no asset is assessed.
      items:
        type: object
        required: [timestamp, riskScore]
        properties:
          timestamp: { $ref: 'common.yaml#/UnixSeconds' }
          riskScore: &score { type: integer, minimum: 0, maximum: 100 }
    bands:
      type: object
      description: How many assets are in each band.
      required: [high, medium, low]
      properties:
        high: &count { type: integer, minimum: 0 }
        medium: *count
        low: *count
RiskyAsset:
  type: object
  required: [kind, id, name, riskScore]
  properties:
    kind: { $ref: '#/AssessedKind' }
    id: { type: string }
    name: { type: string }
    detail: { type: string }
    riskScore: *score
RiskyAssets:
  type: object
  required: [items, total]
  properties:
    items: { type: array, items: { $ref: '#/RiskyAsset' } }
    total: { type: integer, minimum: 0, description: Matches on all pages. }
RiskSettings:
  type: object
  required: [sources, creditsAllocated]
  properties:
    sources:
      type: array
      items:
        type: object
        required: [kind, enabled, assets, creditsEach]
        properties:
          kind: { $ref: '#/AssessedKind' }
          enabled: { type: boolean, description: Its assets count towards the company's risk. }
          assets: *count
          creditsEach: { type: integer, minimum: 0, description: The price of one asset. }
    creditsAllocated: { type: boolean, description: Credits pay for the assessed assets. }
    version: { $ref: 'common.yaml#/Version' }
RiskSettingsChange:
  type: object
  properties:
    sources:
      type: array
      description: The kinds to assess.
      minItems: 1
      items: { $ref: '#/AssessedKind' }
    creditsAllocated: { type: boolean }
    version: { $ref: 'common.yaml#/Version' }
