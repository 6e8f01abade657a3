Email:
  type: object
  required: [mailMsgId]
  properties:
    mailMsgId: { type: string }
    riskLevel:
      type: [string, 'null']
      description:
        '`unrated` or `Low Risk`; `suspicious`, `very suspicious` or `Medium Risk`; `dangerous`
        or `High Risk`. Any other value means unknown.'
    mailMsgSubject: { type: array, items: { type: string } }
    eventTime: { oneOf: [{ $ref: common.yaml#/UnixMillis }, { type: 'null' }] }
    mailFromAddresses: { type: array, items: { type: string } }
    mailToAddresses: { type: array, items: { type: string } }
    userIdsByAddress:
      type: object
      description: The user id of each sender, recipient or mailbox that is a known user.
      additionalProperties: { type: string }
    mailboxWithOrgId:
      type: array
      items:
        type: object
        required: [mailbox]
        properties:
          mailbox: { type: string }
          orgId: { type: [string, 'null'] }
    mailAttachments:
      type: array
      items:
        type: object
        required: [attachmentSha1]
        properties:
          attachmentFileName: { type: [string, 'null'] }
          attachmentSha1: { type: string }
    mailUrlsVisibleLink: { type: array, items: { type: string } }
    mailWantedHeaders:
      type: array
      items:
        type: object
        required: [mailWantedHeaderName, mailWantedHeaderValue]
        properties:
          mailWantedHeaderName: { type: string }
          mailWantedHeaderValue: { type: string }
FileProfile:
  type: object
  required: [fileSHA1]
  properties:
    fileSHA1: { type: string }
    fileName: { type: [string, 'null'] }
    prevalence:
      type: [integer, 'null']
      minimum: 0
      description: How many of the company's hosts have had the file.
    encyclopediaLink:
      { type: [string, 'null'], description: An http(s) page about `detectionName`. }
    detectionName: { type: [string, 'null'] }
    familyName: { type: array, items: { type: string }, description: Malware families. }
    threatIdsByFamily:
      type: object
      description: The threat id of each family that has a threat insight.
      additionalProperties: { type: string }
    fileType: { type: [string, 'null'] }
    fileSize: { type: [integer, 'null'], minimum: 0, description: In bytes. }
    memoryResident: { type: [boolean, 'null'] }
    fileSigner: { type: array, items: { type: string } }
    fileMD5: { type: [string, 'null'] }
    sha256: { type: [string, 'null'] }
    tlsh: { type: [string, 'null'] }
    isShowFileTab: { type: boolean, description: Whether a capability analysis exists. }
    edgeIds:
      type: array
      items: { type: string }
      description: The file's lineage edges, when it holds sensitive data.
NetworkIndicator:
  type: object
  description: A URL, a domain or an IP address.
  required: [objectName]
  properties:
    objectName: { type: string, description: 'The URL, domain or address itself.' }
    domainName: { type: [string, 'null'] }
    wrsScore:
      type: [integer, 'null']
      description:
        Web reputation. 71 is untested; otherwise 0-50 is high risk, 51-65 medium, 66-80 a
        warning and 81-100 safe.
    wrsCategory: { type: [string, 'null'] }
    registrantName: { type: [string, 'null'] }
    registrantCounty: { type: [string, 'null'], description: The registrant's country. }
    createdDate: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    updatedDate: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    expiredDate: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    host:
      type: [string, 'null']
      description: The name that serves a URL or domain, or the name of an address.
    hostId:
      type: string
      description: The host id, when an address belongs to one of the company's hosts.
    hostedIP: { type: array, items: { type: string } }
    hostedLocation: { type: array, items: { type: string } }
    firstSeen: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    lastSeen: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    hourlyAverageActivities: { type: [number, 'null'] }
    totalActivities: { type: [integer, 'null'], minimum: 0 }
    peakHourTime: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    peakHourActivities: { type: [integer, 'null'], minimum: 0 }
    activityHistory:
      type: array
      items:
        type: object
        required: [time, count]
        properties:
          time: { $ref: common.yaml#/UnixSeconds }
          count: { type: integer, minimum: 0 }
      description: Connections in each hour, the oldest first.
MobileDevice:
  type: object
  required: [deviceId]
  properties:
    deviceId: { type: string }
    basicDeviceName: { type: [string, 'null'] }
    basicSecurityStatus:
      type: [integer, 'null']
      enum: [1, 2, 3, 4, null]
      description: 1 is safe, 2 a warning, 3 medium risk and 4 high risk.
    basicDeviceStatus:
      type: [integer, 'null']
      enum: [1, 2, 3, null]
      description: The agent's state. 1 is healthy, 2 a warning and 3 an error.
    basicLastScanTime: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    basicDeviceType:
      type: [integer, 'null']
      description: 1 is Android, and any other value iOS.
    osVersion: { type: [string, 'null'] }
    hardwareModel: { type: [string, 'null'] }
    hardwareBrand: { type: [string, 'null'] }
    hardwareManufacturer: { type: [string, 'null'] }
    securityMac: { type: [string, 'null'] }
    imei: { type: [string, 'null'] }
Container:
  type: object
  required: [containerId]
  properties:
    containerId: { type: string }
    name: { type: [string, 'null'] }
    imageId: { type: [string, 'null'] }
    status:
      type: [string, 'null']
      description: The runtime's word, such as `Running`, `Waiting` or `Terminated`.
    ports:
      type: array
      items:
        type: object
        required: [containerPort]
        properties:
          containerPort: { type: integer }
    volumeMounts:
      type: array
      items:
        type: object
        required: [mountPath]
        properties:
          mountPath: { type: string }
          name: { type: [string, 'null'] }
          readonly: { type: boolean }
    command: { type: array, items: { type: string } }
    args: { type: array, items: { type: string } }
    env:
      type: array
      items:
        type: object
        required: [name]
        properties:
          name: { type: string }
          value: { type: [string, 'null'] }
      description: Values often hold secrets.
    securityContext: { type: [object, 'null'], additionalProperties: true }
CloudAsset:
  type: object
  required: [arn]
  properties:
    arn: { type: string }
    assetName: { type: [string, 'null'] }
    riskAssetType:
      type: integer
      enum: [9, 10]
      description: Its `type` in `getAssetRisk`; 10 when absent.
    resourceGroup: { type: [string, 'null'] }
    provider: { type: [string, 'null'] }
    region: { type: [string, 'null'] }
    service: { type: [string, 'null'] }
    resourceLink:
      type: [string, 'null']
      description: An http(s) page in the provider's console.
    tag: { type: object, additionalProperties: { type: string } }
UserAccount:
  type: object
  required: [userId]
  properties:
    userId: { type: string }
    userName: { type: [string, 'null'] }
    isHpu: { type: [boolean, 'null'], description: Whether this is a high-profile user. }
    emailAddress: { type: [string, 'null'] }
    emailProtection: { type: [boolean, 'null'], description: Whether the mailbox is protected. }
    xdrPolicyId:
      type: [string, 'null']
      description: The assigned XDR policy; null when there is none.
    department: { type: [string, 'null'] }
    iamType:
      type: [string, 'null']
      description: The identity provider, `google` or another such as `aad`.
    labels: { type: array, items: { type: string }, description: Related labels. }
    services:
      type: object
      properties:
        exchange:
          type: object
          properties:
            atpPolicyId: { type: [string, 'null'] }
            atpPolicyStatus:
              type: [string, 'null']
              enum: [enabledAndOptimized, enabledButNotOptimized, disabled, null]
            atpFeatures: { type: array, items: { $ref: '#/EmailProtectionGroup' } }
            dlpPolicyId:
              type: [string, 'null']
              description: Null when no data loss prevention policy applies.
EmailProtectionGroup:
  type: object
  description: A branch of the email protection policy. Its state follows from its features.
  required: [name, features]
  properties:
    name:
      type: string
      enum: [spam, malware, file_blocking, malicious_url, sandbox]
    features:
      type: array
      items:
        type: object
        required: [name, status]
        properties:
          name:
            type: string
            enum:
              [
                spam_filter,
                business_email_compromise,
                writing_style,
                malware_scan,
                machine_learning,
                active_content,
                blocked_file_types,
                web_reputation,
                time_of_click,
                url_virus_analysis,
                file_virus_analysis,
              ]
          status: { type: string, enum: [enabled, disabled, partial] }
      description:
        In `malicious_url`, `url_virus_analysis` counts only while `web_reputation` is enabled
        or disabled.
ThreatInsight:
  type: object
  description: A malware family or an attack tool.
  required: [name, objectType]
  properties:
    name: { type: string }
    objectType: { type: string, enum: [malware, tool] }
    description: { type: [string, 'null'] }
    emergingThreats: { type: array, items: { $ref: '#/IntelligenceReportRef' } }
    threatActors: { type: array, items: { $ref: '#/IntelligenceReportRef' } }
IntelligenceReportRef:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
