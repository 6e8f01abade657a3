Connectivity: { type: string, enum: [connected, disconnected, unknown] }
EndpointType: { type: string, enum: [desktop, server] }
EndpointRow:
  type: object
  required: [id, name]
  properties:
    id: { type: string, description: 'The host id.' }
    name: { type: string }
    type: { $ref: '#/EndpointType' }
    os: { type: string }
    address: { type: string, description: 'The last address used.' }
    user: { $ref: 'common.yaml#/ObjectRef' }
    connectivity: { $ref: '#/Connectivity' }
    verdict: { $ref: 'search.yaml#/Verdict' }
    riskScore: { type: integer, minimum: 0, maximum: 100 }
    alertCount: { type: integer, minimum: 0 }
    tags:
      type: array
      items: { $ref: '#/TagValue' }
      description: Its custom tags, for a user who may see tags.
    eventCount: { type: integer, minimum: 0, description: With the `events` extension. }
    firstSeen: { $ref: 'common.yaml#/UnixMillis' }
    lastSeen: { $ref: 'common.yaml#/UnixMillis' }
MobilePlatform: { type: string, enum: [android, ios] }
MobileRow:
  type: object
  required: [id, name]
  properties:
    id: { type: string, description: 'The device id.' }
    name: { type: string }
    platform: { $ref: '#/MobilePlatform' }
    osVersion: { type: string }
    model: { type: string }
    user: { $ref: 'common.yaml#/ObjectRef' }
    verdict: { $ref: 'search.yaml#/Verdict' }
    lastSeen: { $ref: 'common.yaml#/UnixMillis' }
AssetCategory: { type: string, enum: [device, cloudAsset, user] }
AssetRow:
  type: object
  required: [id, name, assetType]
  properties:
    id: { type: string }
    name: { type: string }
    assetType: { $ref: '#/AssetCategory' }
    detail: { type: string }
    verdict: { $ref: 'search.yaml#/Verdict' }
    riskScore: { type: integer, minimum: 0, maximum: 100 }
    alertCount: { type: integer, minimum: 0 }
    lastSeen: { $ref: 'common.yaml#/UnixMillis' }
InsightType: { type: string, enum: [emergingThreat, threatActor] }
Insight:
  type: object
  required: [id, name, type, threats]
  properties:
    id: { type: string }
    name: { type: string }
    type: { $ref: '#/InsightType' }
    threats:
      {
        type: array,
        items: { $ref: 'common.yaml#/ObjectRef' },
        description: 'The malware and tools that it covers.',
      }
    alertCount:
      {
        type: integer,
        minimum: 0,
        description: "The company's alerts that name one of those threats or their files.",
      }
    lastSeen:
      { $ref: 'common.yaml#/UnixMillis', description: 'The time of the newest of those alerts.' }
NetworkGroup:
  type: object
  required: [id, name, ranges]
  properties:
    id: { type: string }
    name: { type: string }
    ranges: { type: array, items: { type: string }, description: 'In CIDR notation.' }
    hostCount: { type: integer, minimum: 0 }
    version: { $ref: 'common.yaml#/Version' }
NewNetworkGroup:
  type: object
  required: [name, ranges]
  properties:
    name: &groupName { type: string, pattern: '\S', maxLength: 64 }
    ranges:
      &groupRanges {
        type: array,
        minItems: 1,
        maxItems: 100,
        items: { type: string, maxLength: 64 },
        description: 'Addresses or CIDR ranges.',
      }
ChangedNetworkGroup:
  type: object
  required: [name, ranges]
  properties:
    name: *groupName
    ranges: *groupRanges
    version: { $ref: 'common.yaml#/Version' }
TagValue:
  type: object
  required: [label, value]
  properties:
    label: { type: string, pattern: '\S', maxLength: 64 }
    value: { type: string, pattern: '\S', maxLength: 128 }
TagUsage:
  type: object
  required: [label, value]
  properties:
    label: { type: string }
    value: { type: string }
    hostCount: { type: integer, minimum: 0 }
