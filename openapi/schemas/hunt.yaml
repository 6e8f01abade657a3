HuntEvent:
  type: object
  required: [eventId, time, description, log, common, fields]
  properties:
    eventId: { type: string, description: For `getEvent`. }
    time: { $ref: common.yaml#/UnixMillis }
    description: { type: string }
    log: { type: string, description: 'Its log and kind, such as `Sysmon 1`.' }
    level:
      $ref: events.yaml#/RuleLevel
      description: The highest among the rules that it matched.
    common:
      $ref: '#/FieldValues'
      description: Under Elastic Common Schema names, and `@timestamp`.
    fields: { $ref: '#/FieldValues', description: The event's own. }
    cut:
      type: array
      items: { type: string }
      description: Fields of which only the first 2,000 characters or 20 values are given.
FieldValues:
  type: object
  description: The values of each field. Most have one.
  additionalProperties: { type: array, items: { type: string } }
HuntPage:
  type: object
  required: [items, total, searched, histogram]
  properties:
    items: { type: array, items: { $ref: '#/HuntEvent' } }
    total: { type: integer, minimum: 0, description: Events on all pages. }
    searched: { $ref: '#/Searched' }
    histogram: { $ref: '#/EventHistogram' }
Searched:
  type: object
  description: What the query ran over.
  required: [events]
  properties:
    events: { type: integer, minimum: 0, description: 'Events in the period, matching or not.' }
    firstEvent: { $ref: common.yaml#/UnixMillis }
    lastEvent: { $ref: common.yaml#/UnixMillis }
    importing: { type: boolean, description: 'Logs are still being read, so more may match.' }
    removedBefore:
      $ref: common.yaml#/UnixMillis
      description: Given when the period starts before the time up to which retention has removed events.
    otherTimes:
      type: object
      description: Given when the period has no match and other times have.
      required: [matches, firstEvent, lastEvent]
      properties:
        matches: { type: integer, minimum: 1 }
        firstEvent: { $ref: common.yaml#/UnixMillis }
        lastEvent: { $ref: common.yaml#/UnixMillis }
    absentFields:
      type: array
      items: { type: string }
      description: Common fields that the query names, and that no log supplies.
EventHistogram:
  type: object
  description: Matches over the period, or over the events' own span where the period has no bound.
  required: [bucketSeconds, buckets]
  properties:
    bucketSeconds: { type: integer, minimum: 1 }
    buckets:
      type: array
      description: In order, with the empty ones.
      items:
        type: object
        required: [start, count]
        properties:
          start: { $ref: common.yaml#/UnixSeconds }
          count: { type: integer, minimum: 0 }
EventGroup:
  type: object
  required: [values, count, firstSeen, lastSeen]
  properties:
    values:
      type: array
      description: One for each field of `by`; null where the events lack it.
      items: { type: [string, 'null'] }
    count: { type: integer, minimum: 1 }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
EventGroupPage:
  type: object
  required: [items, total, searched]
  properties:
    items: { type: array, items: { $ref: '#/EventGroup' } }
    total: { type: integer, minimum: 0, description: Groups on all pages. }
    searched: { $ref: '#/Searched' }
EventFieldList:
  type: object
  required: [fields]
  properties:
    fields:
      type: array
      description: By name.
      items:
        type: object
        required: [name, common, occurs]
        properties:
          name: { type: string }
          common: { type: boolean, description: An Elastic Common Schema name. }
          occurs: { type: boolean, description: False for a common field that no log supplies. }
NewHunt:
  type: object
  description: It has no period, and runs over whichever is chosen.
  required: [name, q]
  properties: &newHunt
    name: { type: string, minLength: 1, maxLength: 100, pattern: '\S' }
    q: { type: string, maxLength: 8000 }
    columns: { type: array, maxItems: 100, items: { type: string, maxLength: 512 } }
    by: { type: array, maxItems: 3, items: { type: string, maxLength: 512 } }
    rarest: { type: boolean }
SavedHunt:
  type: object
  required: [id, name, q, author, savedAt]
  properties:
    <<: *newHunt
    id: { type: string }
    author: { type: string }
    savedAt: { $ref: common.yaml#/UnixMillis }
