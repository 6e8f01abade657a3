RuleLevel:
  type: string
  enum: [informational, low, medium, high, critical]
  description: Low to critical score 20, 50, 80 and 95. An informational rule only tags the event.
DetectionRule:
  type: object
  description: A Sigma rule. Public rules ask that their `author` be shown with each match.
  required: [id, title, level]
  properties:
    id: { type: string }
    title: { type: string }
    level: { $ref: '#/RuleLevel' }
    author: { type: string }
    description: { type: string }
    status: { type: string, description: 'How settled the rule is, such as `experimental`.' }
    falsePositives: { type: array, items: { type: string } }
    references: { type: array, items: { type: string }, description: 'Any text, often URLs.' }
    path: { type: string, description: The file that it was loaded from. }
    retired: { type: boolean, description: The rule is no longer loaded. }
EventField:
  type: object
  required: [name, value]
  properties:
    name: { type: string }
    value: { type: string, description: As the source shows it. A list has a line for each value. }
    cut: { type: boolean, description: The value is longer; the event's record has all of it. }
EventPage:
  type: object
  required: [items, total]
  properties:
    items: { type: array, items: { $ref: alerts.yaml#/AlertEvent } }
    total: { type: integer, minimum: 0, description: Events on all pages. }
EventOrigin:
  type: object
  description: A place where an event was found.
  required: [sourceId, path, record]
  properties:
    sourceId: { type: string }
    path: { type: string }
    sha256: { type: string, description: 'Of the unpacked file, once it has been read to its end.' }
    record: { type: string, description: "The record's own number, or else its place in the file." }
RuleMatch:
  type: object
  required: [rule, fields]
  properties:
    rule: { $ref: '#/DetectionRule' }
    fields: { type: array, items: { type: string }, description: The fields that made it fire. }
    alertId: { type: string, description: Absent for an informational rule. }
    hiddenBy:
      type: array
      items: { type: string }
      description: The ids of the exceptions that keep it from raising an alert.
SplitScript:
  type: object
  description: A script that PowerShell wrote over several events.
  required: [total, parts]
  properties:
    total: { type: integer, minimum: 2, description: How many parts it was split into. }
    parts:
      type: array
      maxItems: 200
      description: Those that the logs hold, in order.
      items:
        type: object
        required: [number, eventId, text]
        properties:
          number: { type: integer, minimum: 1 }
          eventId: { type: string }
          text: { type: string }
EventRecord:
  type: object
  required: [id, time, timestamp, description, fields, common, raw, origins, matches, objects]
  properties:
    id: { type: string }
    time: { $ref: common.yaml#/UnixMillis }
    timestamp: { type: string, description: "ISO 8601 in UTC, with the source's whole fraction." }
    description: { type: string }
    fields: { type: array, items: { $ref: '#/EventField' }, description: "The event's own." }
    common:
      type: array
      items: { $ref: '#/EventField' }
      description: Under Elastic Common Schema names.
    raw: { type: string, description: 'The record as it stood in its file, or as XML for EVTX.' }
    script: { $ref: '#/SplitScript' }
    origins: { type: array, items: { $ref: '#/EventOrigin' } }
    matches: { type: array, items: { $ref: '#/RuleMatch' } }
    objects: { type: array, items: { $ref: common.yaml#/ObjectRef } }
