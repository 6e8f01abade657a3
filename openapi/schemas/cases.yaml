CaseStatus: { type: string, enum: [open, in_progress, closed] }
CaseRef:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
CaseName: { type: string, maxLength: 200, pattern: '\S' }
CaseText: { type: string, maxLength: 10000, pattern: '\S' }
CaseComment: { type: string, maxLength: 2000 }
CaseAlertIds:
  { type: array, maxItems: 10000, items: { type: string, minLength: 1, maxLength: 256 } }
CaseSummary:
  type: object
  description: A case as a row of a list.
  required:
    [
      id,
      name,
      status,
      owner,
      author,
      createdAt,
      updatedAt,
      alertCount,
      openAlertCount,
      taskCount,
      openTaskCount,
    ]
  properties: &summary
    id: { type: string }
    name: { type: string }
    status: { $ref: '#/CaseStatus' }
    owner: { oneOf: [{ $ref: alerts.yaml#/AlertOwner }, { type: 'null' }] }
    author: { type: string, description: Who opened it. }
    createdAt: { $ref: common.yaml#/UnixMillis }
    updatedAt: { $ref: common.yaml#/UnixMillis }
    closedAt: { $ref: common.yaml#/UnixMillis }
    closedBy: { type: string }
    score: { type: integer, minimum: 0, maximum: 100, description: That of its worst alert. }
    severity: { $ref: alerts.yaml#/AlertSeverity }
    level: { $ref: events.yaml#/RuleLevel }
    firstSeen: { $ref: common.yaml#/UnixMillis, description: The first match of its alerts. }
    lastSeen: { $ref: common.yaml#/UnixMillis }
    alertCount: { type: integer, minimum: 0 }
    openAlertCount: { type: integer, minimum: 0 }
    taskCount: { type: integer, minimum: 0 }
    openTaskCount: { type: integer, minimum: 0 }
Case:
  type: object
  description: The fields of `CaseSummary`, with what people wrote. Its alerts and timeline are paged.
  required:
    [
      id,
      name,
      status,
      owner,
      author,
      createdAt,
      updatedAt,
      alertCount,
      openAlertCount,
      taskCount,
      openTaskCount,
      description,
      conclusions,
      earlierConclusions,
      conclusionVersion,
      objects,
      tasks,
      notes,
      pinCount,
      entryCount,
    ]
  properties:
    <<: *summary
    description: { type: string }
    conclusions:
      type: array
      items: { $ref: '#/CaseNote' }
      description: None or one. Texts that were written at the same time all stand, until a save replaces them.
    earlierConclusions:
      type: array
      items: { $ref: '#/CaseNote' }
      description: The last 50 that were replaced, the oldest first.
    conclusionVersion: { type: string, description: For `saveCaseConclusion`. }
    objects: { type: array, items: { $ref: '#/CaseObject' } }
    tasks: { type: array, items: { $ref: '#/CaseTask' } }
    notes: { type: array, items: { $ref: '#/CaseNote' }, description: The oldest first. }
    pinCount: { type: integer, minimum: 0 }
    entryCount: { type: integer, minimum: 0 }
CaseNote:
  type: object
  required: [id, author, createdAt, text]
  properties:
    id: { type: string }
    author: { type: string }
    createdAt: { $ref: common.yaml#/UnixMillis }
    text: { type: string }
CaseTask:
  type: object
  required: [id, author, createdAt, title, done, owner]
  properties:
    id: { type: string }
    author: { type: string }
    createdAt: { $ref: common.yaml#/UnixMillis }
    title: { type: string }
    done: { type: boolean }
    owner: { oneOf: [{ $ref: alerts.yaml#/AlertOwner }, { type: 'null' }] }
    dueAt: { $ref: common.yaml#/UnixMillis }
    doneAt: { $ref: common.yaml#/UnixMillis }
    doneBy: { type: string }
CaseTaskFields:
  type: object
  properties: &task
    title: { type: string, maxLength: 500, pattern: '\S' }
    done: { type: boolean }
    ownerId: { type: [string, 'null'] }
    dueAt: { oneOf: [{ $ref: '#/CaseTime' }, { type: 'null' }] }
CaseTaskChange:
  type: object
  properties:
    <<: *task
    was: { $ref: '#/CaseTaskFields' }
CaseTime:
  type: integer
  minimum: 0
  maximum: 253402300799999
  description: Milliseconds since 1970-01-01T00:00:00Z, up to the year 9999.
CaseObject:
  type: object
  description: An object that someone has added to the case.
  required: [id, author, createdAt, object, comment, indicator]
  properties:
    id: { type: string }
    author: { type: string }
    createdAt: { $ref: common.yaml#/UnixMillis }
    object: { $ref: common.yaml#/ObjectRef }
    comment: { type: string }
    indicator: { type: boolean, description: Someone has marked it as a sign of compromise. }
    otherCases: { type: array, items: { $ref: '#/CaseRef' }, description: Those that hold it too. }
CasePin:
  type: object
  description: One person's pin on an event.
  required: [id, author, createdAt, comment]
  properties:
    id: { type: string }
    author: { type: string }
    createdAt: { $ref: common.yaml#/UnixMillis }
    comment: { type: string }
    editedBy: { type: string }
CaseEntry:
  type: object
  description: A person's statement of what happened when. No record backs it.
  required: [id, author, createdAt, time, text]
  properties:
    id: { type: string }
    author: { type: string }
    createdAt: { $ref: common.yaml#/UnixMillis }
    time: { $ref: common.yaml#/UnixMillis }
    text: { type: string }
    editedBy: { type: string }
CaseLine:
  type: object
  description: One event, whichever alerts and pins cite it, or one manual entry.
  required: [id, time, description, alerts, pins]
  properties:
    id: { type: string }
    time: { $ref: common.yaml#/UnixMillis }
    description: { type: string }
    event: { $ref: alerts.yaml#/AlertEvent, description: Absent from an entry and a missing event. }
    entry: { $ref: '#/CaseEntry' }
    missing:
      type: boolean
      description: The event's source was removed. Importing it again brings the event back.
    alerts:
      type: array
      description: The case's alerts that hold the event, the worst first.
      items:
        type: object
        required: [id, name, score, severity]
        properties:
          id: { type: string }
          name: { type: string }
          score: { type: integer, minimum: 0, maximum: 100 }
          severity: { $ref: alerts.yaml#/AlertSeverity }
          level: { $ref: events.yaml#/RuleLevel }
          omitted:
            type: integer
            minimum: 1
            description: On the alert's last line, how many of its events have no line.
    pins: { type: array, items: { $ref: '#/CasePin' } }
CaseTimeline:
  type: object
  required: [items, total, omittedEvents, missingEvents]
  properties:
    items: { type: array, items: { $ref: '#/CaseLine' } }
    total: { type: integer, minimum: 0, description: Lines on all pages. }
    omittedEvents:
      type: integer
      minimum: 0
      description: Matches of long alerts that have no line, and that `keyword` therefore does not search.
    missingEvents:
      type: integer
      minimum: 0
      description: Events that the case cites, with a line or not, whose source was removed.
CaseChange:
  type: object
  description: One line of a case's history.
  required: [id, time, actor, action]
  properties:
    id: { type: string }
    time: { $ref: common.yaml#/UnixMillis }
    actor: { type: string }
    action:
      type: string
      enum:
        [
          opened,
          changed,
          concluded,
          addedAlerts,
          removedAlerts,
          addedNote,
          addedTask,
          changedTask,
          removedTask,
          addedObject,
          changedObject,
          removedObject,
          pinned,
          changedPin,
          unpinned,
          addedEntry,
          changedEntry,
          removedEntry,
        ]
    detail:
      { type: string, description: 'What it was and is now. What was removed is quoted whole.' }
