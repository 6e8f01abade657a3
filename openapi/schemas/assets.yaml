AssetType:
  type: integer
  enum: [8, 9, 10, 11]
  description: 8 is a device, 9 and 10 are cloud assets, and 11 is a user.
AssetRisk:
  type: object
  description:
    The risk of a host, cloud asset or user. Only the matching one of the three info fields
    is present.
  required: [assetId]
  properties:
    assetId: { type: string }
    riskScore:
      type: [integer, 'null']
      minimum: 0
      maximum: 100
      description: Null when the asset has not been scored.
    riskScoreTimestamp: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    historyScoreList:
      type: array
      items:
        type: object
        required: [riskScore, timestamp]
        properties:
          riskScore: { type: integer, minimum: 0, maximum: 100 }
          timestamp: { $ref: common.yaml#/UnixSeconds }
      description: Earlier scores, the oldest first.
    deviceInfo:
      type: object
      properties:
        operationSystem: { type: [string, 'null'] }
        lastSeen: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    cloudIdentityInfo:
      type: object
      properties:
        lastSeen: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    userInfo:
      type: object
      properties:
        userPrincipalName: { type: [string, 'null'] }
        lastSeen: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    criticalInfo:
      type: object
      description: How much the asset matters. Each tag field maps a tag's name to its values.
      properties:
        criticalScoreLevel: { type: [string, 'null'], enum: [high, medium, low, null] }
        absoluteImpactTag:
          type: object
          additionalProperties: { type: array, items: { type: string } }
        highImpactTag:
          type: object
          additionalProperties: { type: array, items: { type: string } }
        lowImpactTag:
          type: object
          additionalProperties: { type: array, items: { type: string } }
IdentityProfiles:
  type: object
  required: [aad, opa]
  properties:
    aad:
      type: array
      items: { $ref: '#/CloudIdentityProfile' }
      description: Cloud directory profiles.
    opa:
      type: array
      items: { $ref: '#/OnPremisesIdentityProfile' }
      description: On-premises directory profiles.
CloudIdentityProfile:
  type: object
  description: A device or a user in a cloud directory.
  required: [id]
  properties:
    id: { type: string }
    tenantId: { type: [string, 'null'] }
    tenantName: { type: [string, 'null'] }
    joinTypeDisplayName: { type: [string, 'null'] }
    isCompliant: { type: [boolean, 'null'] }
    lastCheckInTimestamp: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    isDirectorySynced: { type: [boolean, 'null'] }
    userPrincipalName: { type: [string, 'null'] }
    isPrivileged: { type: [boolean, 'null'] }
    roleAssignments: { type: array, items: { type: string } }
    isEnabled: { type: [boolean, 'null'] }
    lastPasswordChangeTimestamp: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    userTypeDisplayName: { type: [string, 'null'] }
    authenticationTypeDisplayName: { type: [string, 'null'] }
OnPremisesIdentityProfile:
  type: object
  description: A device or a user in an on-premises directory.
  required: [distinguishedName]
  properties:
    distinguishedName: { type: string }
    domain: { type: [string, 'null'] }
    isPrivileged: { type: [boolean, 'null'] }
    isEnabled: { type: [boolean, 'null'] }
    groupCount: { type: [integer, 'null'], minimum: 0 }
    primaryGroup: { type: [string, 'null'] }
    userAccountControlFlags: { type: array, items: { type: string } }
    servicePrincipalNames: { type: array, items: { type: string } }
    passwordLastChangedTimestamp: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    createTimestamp: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
Tag:
  type: object
  description: A custom tag's label, with values.
  required: [labelName, tagValues]
  properties:
    labelName: { type: string, minLength: 1, maxLength: 64 }
    tagValues:
      type: array
      items:
        type: object
        required: [value]
        properties:
          value: { type: string, minLength: 1, maxLength: 128 }
      minItems: 1
      maxItems: 100
AssetTags:
  type: object
  required: [assetID, tags]
  properties:
    assetID: { type: string }
    tags: { type: array, items: { $ref: '#/Tag' } }
    version: { $ref: 'common.yaml#/Version' }
