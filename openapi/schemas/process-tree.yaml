ProcessNode:
  type: object
  required: [id, name, childCount, alertCount, alerts]
  properties:
    id: { type: string, description: As in an `ObjectRef`. }
    name: { type: string }
    pid: { type: integer, minimum: 0 }
    path: { type: string }
    commandLine:
      type: string
      description: Whole in a `ProcessActivity`. Elsewhere an ellipsis follows its first 300 characters.
    user: { type: string, description: 'The account that it ran as, such as `CORP\ana`.' }
    startedAt:
      $ref: common.yaml#/UnixMillis
      description: Absent when the logs lack its start, and only other events name it.
    endedAt: { $ref: common.yaml#/UnixMillis }
    parentBy:
      type: string
      enum: [guid, pid]
      description: What ties it to its parent. A pid is read with the time, since pids are used again.
    childCount: { type: integer, minimum: 0 }
    alertCount: { type: integer, minimum: 0 }
    alerts:
      type: array
      description: Those with an event in which it acts, the highest score first.
      maxItems: 20
      items:
        type: object
        required: [id, name, score]
        properties:
          id: { type: string }
          name: { type: string }
          score: { type: integer, minimum: 0, maximum: 100 }
          level: { $ref: events.yaml#/RuleLevel }
          status: { $ref: alerts.yaml#/AlertStatus }
ProcessLineage:
  type: object
  required: [process, ancestors]
  properties:
    process: { $ref: '#/ProcessNode' }
    ancestors:
      type: array
      description: The earliest first. The logs lack the parent of the first, unless `cut` is true.
      maxItems: 50
      items: { $ref: '#/ProcessNode' }
    cut: { type: boolean, description: There are earlier ancestors than these. }
    host: { $ref: common.yaml#/ObjectRef }
    importing: { type: boolean, description: 'Logs are still being read, so the tree may grow.' }
ProcessPage:
  type: object
  required: [items, total]
  properties:
    items: { type: array, items: { $ref: '#/ProcessNode' } }
    total: { type: integer, minimum: 0, description: Processes on all pages. }
ProcessActKind:
  type: string
  description: '`registry` is a write, and `network` a connection or a DNS query.'
  enum: [file, registry, network, other]
ProcessAct:
  type: object
  required: [eventId, time, kind, description]
  properties:
    eventId: { type: string, description: For `getEvent`. }
    time: { $ref: common.yaml#/UnixMillis }
    kind: { $ref: '#/ProcessActKind' }
    description: { type: string }
    log: { type: string, description: 'Its log and kind, such as `Sysmon 11`.' }
    value:
      type: string
      description: What was written to the registry, or what a name resolved to. Cut like a command line.
ProcessActivity:
  type: object
  required: [process, counts, items, total]
  properties:
    process: { $ref: '#/ProcessNode' }
    counts:
      type: object
      description: Its events of each kind, whichever kind was asked for.
      required: [file, registry, network, other]
      properties:
        file: { type: integer, minimum: 0 }
        registry: { type: integer, minimum: 0 }
        network: { type: integer, minimum: 0 }
        other: { type: integer, minimum: 0 }
    items: { type: array, items: { $ref: '#/ProcessAct' } }
    total: { type: integer, minimum: 0, description: Events on all pages. }
