AlertVerdict:
  type: string
  enum: [true_positive, benign, false_positive, duplicate]
  description: '`benign` is what the rule looks for, done with a good reason.'
AlertRevision:
  type: integer
  minimum: 0
  description: >-
    Names the state of all alerts in which a list was read. It rises when one is raised, gains
    matches or is changed.
SeenAlert:
  type: object
  description: An alert as the user saw it. One that has changed since is left alone.
  required: [id, version]
  properties:
    id: { type: string, minLength: 1 }
    version: { type: integer, minimum: 1 }
    matchCount:
      type: integer
      minimum: 0
      description: An alert that has more by now is not closed.
MatchingAlerts:
  type: object
  description: >-
    Every alert that a list held, by the parameters of `listAlerts`. Those that were raised, have
    grown or were changed after `asOf` are left alone.
  required: [asOf, count]
  properties:
    asOf: { $ref: '#/AlertRevision' }
    count:
      type: integer
      minimum: 1
      maximum: 20000
      description: How many the user selected. If more would be taken, the answer is 409.
    except: { type: array, maxItems: 1000, items: { type: string }, description: Ids to leave out. }
    from: { $ref: common.yaml#/UnixSeconds }
    to: { $ref: common.yaml#/UnixSeconds }
    keyword: { type: string, maxLength: 2048 }
    severity: { type: array, items: { $ref: alerts.yaml#/AlertSeverity } }
    status: { type: array, items: { $ref: alerts.yaml#/AlertStatus } }
    owner: { type: string, minLength: 1 }
    verdict: { type: array, items: { $ref: '#/AlertVerdict' } }
    q: { type: string, maxLength: 8000 }
    group: { type: string, pattern: '^(rule|host|user):' }
AlertChange:
  type: object
  description: A field that is absent stays as it was.
  properties:
    status:
      $ref: alerts.yaml#/AlertStatus
      description: Reopening clears the verdict and its reason.
    ownerId: { type: [string, 'null'], description: Null leaves the alert unassigned. }
    verdict: { $ref: '#/AlertVerdict', description: It closes the alert. }
    reason:
      type: string
      maxLength: 1000
      description: Only with a verdict. Another verdict without one clears the reason.
TriageResult:
  type: object
  description: The five counts add up to the number of alerts that were selected.
  required: [changed, unchanged, outdated, grown, gone, items]
  properties:
    changeId: { type: string, description: For `undoTriage`. Absent if there is nothing to undo. }
    changed: { type: integer, minimum: 0 }
    unchanged: { type: integer, minimum: 0, description: They were so already. }
    outdated: { type: integer, minimum: 0, description: They have changed since they were seen. }
    grown: { type: integer, minimum: 0, description: 'Left open, since they have gained matches.' }
    gone: { type: integer, minimum: 0, description: They were merged or removed. }
    items:
      type: array
      maxItems: 100
      items: { $ref: alerts.yaml#/AlertSummary }
      description: Some of the alerts as they are now, beginning with those that were left alone.
AlertGroup:
  type: object
  required: [id, count, open, score, severity, lastSeen]
  properties:
    id: { type: string, description: The `group` with which `listAlerts` gives its alerts. }
    name: { type: string, description: 'Absent for the alerts that have no rule, host or user.' }
    count: { type: integer, minimum: 1 }
    open: { type: integer, minimum: 0 }
    score: { type: integer, minimum: 0, maximum: 100, description: That of its worst alert. }
    severity: { $ref: alerts.yaml#/AlertSeverity }
    level: { $ref: events.yaml#/RuleLevel }
    lastSeen: { $ref: common.yaml#/UnixMillis }
TriageState:
  type: object
  properties:
    status: { $ref: alerts.yaml#/AlertStatus }
    owner: { type: string, description: A name. }
    verdict: { $ref: '#/AlertVerdict' }
    reason: { type: string }
AlertHistory:
  type: object
  required: [changes, earlier]
  properties:
    changes:
      type: array
      description: The oldest first.
      items:
        type: object
        required: [time, actor, before, after]
        properties:
          time: { $ref: common.yaml#/UnixMillis }
          actor: { type: string }
          before: { $ref: '#/TriageState' }
          after: { $ref: '#/TriageState' }
          isUndo: { type: boolean }
    earlier:
      type: object
      description: The verdicts that stand on the other alerts of its rule.
      required: [counts, latest]
      properties:
        counts:
          type: array
          items:
            type: object
            required: [verdict, count]
            properties:
              verdict: { $ref: '#/AlertVerdict' }
              count: { type: integer, minimum: 1 }
        latest:
          type: array
          maxItems: 5
          items: { $ref: alerts.yaml#/AlertSummary }
          description: Those on the same main object first, and then the last closed.
AlertFieldList:
  type: object
  required: [facts, fields]
  properties:
    facts:
      type: array
      description: An alert's own fields.
      items:
        type: object
        required: [name, values]
        properties:
          name: { type: string }
          values: { type: array, maxItems: 500, items: { type: string } }
    fields: { $ref: hunt.yaml#/EventFieldList/properties/fields }
