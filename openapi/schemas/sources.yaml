Count: { type: integer, minimum: 0 }
SourceStatus:
  type: string
  enum: [reading, read, partial, interrupted, failed, skipped]
  description: >-
    `partial` lost some records, and `failed` gave none. `interrupted` was not read to its end, and
    importing it again completes it. `skipped` is not a log.
Source:
  type: object
  required: [id, path, status, records, events, duplicates, rejected, problems, importedAt]
  properties:
    id: { type: string }
    path: { type: string, description: An archive's entry follows the archive's path. }
    status: { $ref: '#/SourceStatus' }
    live: { type: boolean, description: 'It is a watched file, or what one sender sent in a day.' }
    format: { type: string }
    sha256: { type: string, description: Of the unpacked file. }
    records: { $ref: '#/Count', description: 'Records read: `events` and `duplicates` together.' }
    events: { $ref: '#/Count', description: Events that were first found in this file. }
    duplicates: { $ref: '#/Count', description: Records of events that were already held. }
    rejected: { $ref: '#/Count', description: Records that could not be read. }
    problems:
      type: array
      items: { type: string }
      description: 'What was lost or skipped, and why, in English.'
    notes:
      type: array
      items: { type: string }
      description: 'What the log itself lacks, such as gaps in its numbers or a clearing, in English.'
    firstEvent: { $ref: common.yaml#/UnixMillis }
    lastEvent: { $ref: common.yaml#/UnixMillis }
    hosts: { type: array, items: { type: string }, description: Up to 20. }
    channels: { type: array, items: { type: string }, description: Up to 20. }
    importedAt: { $ref: common.yaml#/UnixMillis }
ImportProgress:
  type: object
  required: [stage, done, total, events]
  properties:
    stage:
      type: string
      enum: [reading, detecting]
      description: '`detecting` runs changed rules over the stored events.'
    done: { $ref: '#/Count', description: 'Bytes when reading, events when detecting.' }
    total: { $ref: '#/Count' }
    events: { $ref: '#/Count', description: New events so far. }
    path: { type: string, description: The file being read. }
Coverage:
  type: object
  required: [events, sources, incompleteSources]
  properties:
    events: { $ref: '#/Count' }
    sources: { $ref: '#/Count', description: Files that gave events. }
    silentFeeds: { $ref: '#/Count', description: Live sources that have fallen silent. }
    liveFailure: { type: string, description: 'Why live events are not being stored, in English.' }
    incompleteSources: { $ref: '#/Count', description: 'Partial, interrupted or failed ones.' }
    firstEvent: { $ref: common.yaml#/UnixMillis }
    lastEvent: { $ref: common.yaml#/UnixMillis }
    removedBefore:
      $ref: common.yaml#/UnixMillis
      description: Retention has removed events before this time, but for those that cases cite.
    importing: { $ref: '#/ImportProgress', description: Present while answers are still partial. }
    failure:
      { type: string, description: 'Why the last import stopped early, such as a full disk.' }
    store: { $ref: '#/StoreState', description: Present where events are kept in a cluster. }
StoreState:
  type: object
  required: [status]
  properties:
    status:
      type: string
      enum: [ok, partial, down]
      description: >-
        While it is `down`, a call that needs events gets 503 with the cause `storeDown`, and alerts
        can still be triaged. `partial`: it answers, but has lost events or cannot search them all.
    detail: { type: string, description: 'Why, in English.' }
    missingEvents: { $ref: '#/Count', description: Events that it acknowledged and no longer has. }
LogSpan:
  type: object
  description: One host's log, from whichever files.
  required: [channel, events, firstEvent, lastEvent]
  properties:
    host: { $ref: common.yaml#/ObjectRef }
    channel: { type: string }
    events: { $ref: '#/Count' }
    firstEvent: { $ref: common.yaml#/UnixMillis }
    lastEvent: { $ref: common.yaml#/UnixMillis }
RuleCoverage:
  type: object
  required: [loaded, refused, blind, blindSpots]
  properties:
    loaded: { $ref: '#/Count' }
    refused: { $ref: '#/Count' }
    blind: { $ref: '#/Count', description: Loaded rules that cannot fire on these logs. }
    blindSpots:
      type: array
      description: What those rules lack, the most rules first.
      items:
        type: object
        required: [needs, rules]
        properties:
          needs: { type: string, description: 'A log or a field, such as `Sysmon 11`.' }
          rules: { $ref: '#/Count' }
Overview:
  type: object
  required: [backlog, topRules, topHosts, logs, logsTotal, rules]
  properties:
    backlog:
      type: object
      description: Alerts by status, and those not closed by severity.
      required: [new, inProgress, closed, high, medium, low]
      properties:
        new: &count { $ref: '#/Count' }
        inProgress: *count
        closed: *count
        high: *count
        medium: *count
        low: *count
    topRules:
      type: array
      description: Up to ten rules with alerts that are not closed, the worst first, then by alerts.
      items:
        type: object
        required: [rule, alerts, matches]
        properties:
          rule: { $ref: events.yaml#/DetectionRule }
          alerts: *count
          matches: *count
    topHosts:
      type: array
      description: Up to ten hosts, in the same way.
      items:
        type: object
        required: [host, alerts, score]
        properties:
          host: { $ref: common.yaml#/ObjectRef }
          alerts: *count
          score: { type: integer, minimum: 0, maximum: 100, description: Of its worst alert. }
          level: { $ref: events.yaml#/RuleLevel, description: Of its worst alert. }
    logs:
      type: array
      description: Up to 200, those with the most events first.
      items: { $ref: '#/LogSpan' }
    logsTotal: *count
    rules: { $ref: '#/RuleCoverage' }
