ExceptionCondition:
  type: object
  description: Holds when the field fits any of the values, in any case. Never on a missing field.
  required: [field, operator, values]
  properties:
    field:
      type: string
      maxLength: 256
      pattern: '^[^|]*[^|\s][^|]*$'
      description: As a Sigma rule names it.
    operator:
      type: string
      enum: [is, matches, startsWith, endsWith, contains, inNetwork]
      description: Only `matches` takes `*` and `?` as wildcards. A backslash is always itself.
    negated: { type: boolean, description: The field is there and fits none of the values. }
    values:
      type: array
      minItems: 1
      maxItems: 1000
      items: { type: string, maxLength: 10000, pattern: '\S' }
ExceptionLogSource:
  type: object
  description: It applies only to rules whose Sigma log source has these parts. One is needed.
  properties:
    product: { type: string, maxLength: 256 }
    category: { type: string, maxLength: 256 }
    service: { type: string, maxLength: 256 }
ExceptionRule:
  type: object
  required: [id]
  properties:
    id: { type: string, description: "The rule's id or name, as the exception gives it." }
    title: { type: string, description: Absent if it applies to no such rule among those loaded. }
ExceptionScope:
  type: object
  description: What an exception hides.
  required: [ruleIds, logSource]
  properties:
    ruleIds:
      type: array
      maxItems: 1000
      items: { type: string, maxLength: 256, pattern: '\S' }
      description: None means every rule of the log source.
    logSource: { $ref: '#/ExceptionLogSource' }
    conditions:
      type: array
      minItems: 1
      maxItems: 50
      items: { $ref: '#/ExceptionCondition' }
      description: All must hold. A new exception needs them; a change without them keeps its own.
    expiresAt:
      type: integer
      minimum: 0
      maximum: 253402300799999
      description: In Unix milliseconds. It covers the events before then, whenever they arrive.
ExceptionInput:
  type: object
  required: [title, reason, scope]
  properties:
    title: { type: string, maxLength: 256, pattern: '\S' }
    reason: { type: string, maxLength: 65535, pattern: '\S' }
    scope: { $ref: '#/ExceptionScope' }
    alertId:
      type: string
      description: The alert that a new exception is made from. It gets a note, and so stays.
    version: { $ref: common.yaml#/Version }
Exception:
  type: object
  description: A Sigma filter. The matches that it hides raise no alert and feed no correlation.
  required: [id, title, state, rules, logSource, sigma, hidden, version]
  properties:
    id: { type: string }
    title: { type: string }
    reason: { type: string }
    state: { $ref: '#/ExceptionState' }
    rules:
      type: array
      items: { $ref: '#/ExceptionRule' }
      description: None means every rule of the log source.
    logSource: { $ref: '#/ExceptionLogSource' }
    conditions:
      type: array
      items: { $ref: '#/ExceptionCondition' }
      description: Absent when the filter says more than these can.
    sigma: { type: string, description: The filter as YAML. }
    author: { type: string }
    savedAt: { $ref: common.yaml#/UnixMillis }
    expiresAt: { $ref: common.yaml#/UnixMillis }
    path:
      { type: string, description: 'The rule file that holds it, and the only place to change it.' }
    hidden: { type: integer, minimum: 0, description: How many matches it hides. }
    lastHidden: { $ref: common.yaml#/UnixMillis, description: The time of the latest of them. }
    version: { $ref: common.yaml#/Version }
ExceptionState:
  type: string
  enum: [active, expired, unused, applying]
  description: >-
    `unused` applies to no loaded rule. `applying` is saved, but has not yet been run over the
    stored matches, so its counts are out of date.
ExceptionDraft:
  type: object
  description: What an exception for an alert starts with.
  required: [rules, logSource, conditions, fields]
  properties:
    rules:
      type: array
      items: { $ref: '#/ExceptionRule' }
      description: >-
        The alert's rule, or for a correlation the rule of its first event. None if no loaded rule
        stands behind the alert, which then cannot have an exception.
    logSource: { $ref: '#/ExceptionLogSource' }
    conditions: { type: array, items: { $ref: '#/ExceptionCondition' } }
    fields:
      type: array
      items: { $ref: events.yaml#/EventField }
      description: Those of its first event, but for process ids, GUIDs, times and the like.
SigmaFilters:
  type: string
  maxLength: 500000
  pattern: '\S'
  description: One or more Sigma filter documents, as YAML.
  examples:
    - |
      title: Inventory agent
      logsource: { product: windows, category: process_creation }
      filter:
        rules: any
        selection: { ParentImage: 'C:\Program Files\Inventory\agent.exe' }
        condition: not selection
ExceptionTrial:
  type: object
  description: Give either `scope` or `sigma`.
  properties:
    scope: { $ref: '#/ExceptionScope' }
    id: { type: string, description: The saved exception whose conditions `scope` keeps. }
    alertId: { type: string, description: The alert that it is made from. }
    sigma: { $ref: '#/SigmaFilters' }
ExceptionPreview:
  type: object
  required: [matches, hidden, alerts, keptAlerts, judgedTrue, examples, replaces]
  properties:
    matches: { type: integer, minimum: 0, description: All stored matches of its rules. }
    hidden: { type: integer, minimum: 0, description: Those that it would hide. }
    alerts: { type: integer, minimum: 0, description: Alerts that would leave the queue. }
    keptAlerts:
      type: integer
      minimum: 0
      description: Alerts with such matches that stay, because someone has worked on them.
    judgedTrue:
      type: object
      description: Alerts judged true positives that hold any of the same events.
      required: [total, items]
      properties:
        total: { type: integer, minimum: 0 }
        items:
          type: array
          maxItems: 10
          items:
            type: object
            required: [id, name]
            properties:
              id: { type: string }
              name: { type: string }
    ofAlert:
      type: object
      description: How much it covers of the alert that `alertId` names.
      required: [matches, hidden]
      properties:
        matches: { type: integer, minimum: 0 }
        hidden: { type: integer, minimum: 0 }
    examples:
      type: array
      maxItems: 5
      items: { $ref: alerts.yaml#/AlertEvent }
      description: The latest that it would hide.
    replaces:
      type: array
      items: { type: string }
      description: The titles of the saved exceptions that have an id of those in `sigma`.
