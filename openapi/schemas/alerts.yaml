AlertSeverity:
  type: string
  enum: [high, medium, low]
  description: A score of 0-30 is low, and one of 70-100 high.
AlertStatus: { type: string, enum: [new, in_progress, closed] }
AlertOwner:
  type: object
  description: Someone to whom an alert can be assigned.
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
AlertSummary:
  type: object
  description: An alert as a row of a list.
  required: [id, name, score, severity, status, owner, firstSeen, lastSeen, version]
  properties:
    id: { type: string }
    name: { type: string }
    score: { type: integer, minimum: 0, maximum: 100 }
    severity: { $ref: '#/AlertSeverity' }
    status: { $ref: '#/AlertStatus' }
    owner: { oneOf: [{ $ref: '#/AlertOwner' }, { type: 'null' }] }
    mainObject: { $ref: common.yaml#/ObjectRef }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
    version:
      type: integer
      minimum: 1
      description: Rises with each change of status, owner or verdict.
    level: { $ref: events.yaml#/RuleLevel, description: A critical alert has the severity `high`. }
    matchCount: { type: integer, minimum: 0, description: How many events it folds together. }
    verdict: { $ref: triage.yaml#/AlertVerdict }
    verdictReason: { type: string }
    closedAt: { $ref: common.yaml#/UnixMillis, description: Or when its verdict last changed. }
    closedBy: { type: string, description: A name. }
    ruleId: { type: string }
    host: { $ref: common.yaml#/ObjectRef }
    users: { type: array, maxItems: 3, items: { type: string }, description: Named by its events. }
    userCount: { type: integer, minimum: 0 }
AlertEvent:
  type: object
  required: [time, description, objects]
  properties:
    time: { $ref: common.yaml#/UnixMillis }
    description: { type: string }
    techniqueId: { type: string }
    objects: { type: array, items: { $ref: common.yaml#/ObjectRef } }
    eventId: { type: string, description: 'Opens its record, with `getEvent`.' }
    log: { type: string, description: 'The log and the kind of event, such as `Security 4688`.' }
    matched:
      type: array
      items: { $ref: events.yaml#/EventField }
      description: The fields that made the alert's rule fire.
    commandLine:
      $ref: events.yaml#/EventField
      description: The field that holds it, in an event that starts a process.
    connection:
      type: object
      description: What the event knows about one of its addresses, for that address's drawer.
      required: [address]
      properties:
        address: { type: string }
        port: { type: integer, minimum: 0, maximum: 65535 }
        protocol: { type: string }
        account: { type: string }
AlertNote:
  type: object
  required: [id, author, createdAt, text]
  properties:
    id: { type: string }
    author: { type: string }
    createdAt: { $ref: common.yaml#/UnixMillis }
    text: { type: string }
AlertGraph:
  type: object
  description: The alert's objects, and what each did to the next.
  required: [nodes, edges]
  properties:
    nodes: { type: array, items: { $ref: search.yaml#/ObjectSummary } }
    edges:
      type: array
      items:
        type: object
        required: [source, target, label]
        properties:
          source: { type: integer, minimum: 0, description: An index into `nodes`. }
          target: { type: integer, minimum: 0, description: An index into `nodes`. }
          label: { type: string, description: 'A verb, such as `started`.' }
          eventId: { type: string, description: The first event that shows it. }
    partial: { type: boolean, description: It was drawn from only some of the alert's events. }
Alert:
  type: object
  description: The fields of `AlertSummary`, with the evidence and the notes.
  required:
    [
      id,
      name,
      score,
      severity,
      status,
      owner,
      firstSeen,
      lastSeen,
      version,
      summary,
      timeline,
      techniques,
      graph,
      notes,
    ]
  properties:
    id: { type: string }
    name: { type: string }
    score: { type: integer, minimum: 0, maximum: 100 }
    severity: { $ref: '#/AlertSeverity' }
    status: { $ref: '#/AlertStatus' }
    owner: { oneOf: [{ $ref: '#/AlertOwner' }, { type: 'null' }] }
    mainObject: { $ref: common.yaml#/ObjectRef }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
    version:
      type: integer
      minimum: 1
      description: Rises with each change of status, owner or verdict.
    level: { $ref: events.yaml#/RuleLevel, description: A critical alert has the severity `high`. }
    matchCount: { type: integer, minimum: 0, description: How many events it folds together. }
    verdict: { $ref: triage.yaml#/AlertVerdict }
    verdictReason: { type: string }
    closedAt: { $ref: common.yaml#/UnixMillis, description: Or when its verdict last changed. }
    closedBy: { type: string, description: A name. }
    ruleId: { type: string }
    host: { $ref: common.yaml#/ObjectRef }
    users: { type: array, maxItems: 3, items: { type: string }, description: Named by its events. }
    userCount: { type: integer, minimum: 0 }
    summary: { type: string, description: 'What happened, in a few sentences.' }
    source: { type: string, description: The kind of sensor that raised it. }
    timeline:
      type: array
      items: { $ref: '#/AlertEvent' }
      description: The oldest first. With the `events` extension, the first 100.
    rule: { $ref: events.yaml#/DetectionRule }
    missingEvents:
      type: integer
      minimum: 0
      description: Events among `matchCount` whose source has been removed.
    techniques: { type: array, items: { $ref: analysis.yaml#/Technique } }
    graph: { $ref: '#/AlertGraph' }
    notes: { type: array, items: { $ref: '#/AlertNote' }, description: The oldest first. }
AlertHistogram:
  type: object
  required: [bucketSeconds, buckets, total, openHigh]
  properties:
    bucketSeconds: { type: integer, minimum: 1 }
    buckets:
      type: array
      items:
        type: object
        required: [start, high, medium, low]
        properties:
          start: { $ref: common.yaml#/UnixSeconds }
          high: { type: integer, minimum: 0 }
          medium: { type: integer, minimum: 0 }
          low: { type: integer, minimum: 0 }
      description: Every bucket of the period, empty ones too, the oldest first.
    total: { type: integer, minimum: 0 }
    openHigh:
      type: integer
      minimum: 0
      description: High alerts among `total` that are not closed.
