DataPolicySettings:
  type: object
  required: [name, enabled, action, channels]
  properties:
    name: { type: string, pattern: '\S', maxLength: 64 }
    enabled: { type: boolean }
    action:
      {
        type: string,
        enum: [log, warn, block],
        description: 'What happens when the data is moved.',
      }
    channels:
      {
        type: array,
        minItems: 1,
        uniqueItems: true,
        items: { type: string, enum: [web, email, removable, share] },
        description: 'The ways of moving it that are watched.',
      }
    version: { $ref: 'common.yaml#/Version' }
DataPolicy:
  type: object
  required: [id, name, settings]
  properties:
    id: { type: string }
    name: { type: string }
    dataType: { type: string }
    settings: { $ref: '#/DataPolicySettings' }
    matchCount: { type: integer, minimum: 0 }
    lastMatch: { $ref: 'common.yaml#/UnixMillis' }
    lastEdgeId: { type: string, description: 'The movement that matched last.' }
    version: { $ref: 'common.yaml#/Version' }
DataLineage:
  type: object
  required: [movements]
  properties:
    movements: { type: array, items: { $ref: '#/DataMovement' } }
DataMovement:
  type: object
  required: [node, file]
  properties:
    node: { $ref: 'lineage.yaml#/LineageNode' }
    file: { $ref: 'common.yaml#/ObjectRef' }
    sourceEdgeId:
      {
        type: string,
        description: 'The movement whose copy this one was made from. The original has none.',
      }
EmailPolicySettings:
  type: object
  required: [name, enabled]
  properties:
    name: { type: string, pattern: '\S', maxLength: 64 }
    enabled: { type: boolean }
    features:
      {
        type: array,
        items: { $ref: 'objects.yaml#/EmailProtectionGroup' },
        description: 'Only a threat protection policy has them.',
      }
    version: { $ref: 'common.yaml#/Version' }
EmailPolicyType: { type: string, enum: [threat, dataLoss] }
EmailPolicy:
  type: object
  required: [id, name, type, settings]
  properties:
    id: { type: string }
    name: { type: string }
    type: { $ref: '#/EmailPolicyType' }
    settings: { $ref: '#/EmailPolicySettings' }
    mailboxCount: { type: integer, minimum: 0 }
    version: { $ref: 'common.yaml#/Version' }
