IncidentLinkEnd:
  type: object
  required: [alertId]
  properties:
    alertId: { type: string }
    eventId: { type: string, description: The record of this alert that shows the link. }
IncidentLink:
  type: object
  description: Why two alerts belong together.
  required: [reason, from, to, gapMs]
  properties:
    reason:
      type: string
      enum: [record, process, ancestor, commonAncestor, session, indicator, user, host, nearest]
      description: >-
        What they share, the strongest first. With `ancestor`, `object` acts in one alert and leads
        to the other's process. With `nearest`, `to` names no actor, and `from` is the nearest alert
        on the server `object`.
    from: { $ref: '#/IncidentLinkEnd' }
    to: { $ref: '#/IncidentLinkEnd' }
    object: { $ref: common.yaml#/ObjectRef, description: Absent for a shared record. }
    logonId: { type: string, description: 'Of a shared session, whose account is `object`.' }
    gapMs: { type: integer, minimum: 0, description: The time between them; 0 if they overlap. }
IncidentHub:
  type: object
  description: Something that alerts share, but that is too ordinary to link them.
  required: [object, reason]
  properties:
    object: { $ref: common.yaml#/ObjectRef }
    reason:
      type: string
      enum: [builtIn, server, widespread, established]
      description: >-
        An account of the operating system; a host that many machines reach; an account or indicator
        that many use; or, in the logs of a few machines, an indicator that was in use well before.
    machines: { type: integer, minimum: 0, description: How many reach or use it. }
SuggestedIncident:
  type: object
  required:
    [id, name, score, severity, firstSeen, lastSeen, alerts, links, places, hubs, newAlertIds]
  properties:
    id: { type: string, description: That of its first alert. }
    name: { type: string, description: That of its worst alert. }
    score: { type: integer, minimum: 0, maximum: 100 }
    severity: { $ref: alerts.yaml#/AlertSeverity }
    level: { $ref: events.yaml#/RuleLevel }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
    alerts:
      type: array
      items: { $ref: alerts.yaml#/AlertSummary }
      description: The earliest first.
    links:
      type: array
      items: { $ref: '#/IncidentLink' }
      description: The strongest that hold the alerts together, and so one fewer than those.
    places:
      type: array
      items: { $ref: common.yaml#/ObjectRef }
      description: Its hosts, or else what its alerts are about, in the order of time.
    hubs: { type: array, items: { $ref: '#/IncidentHub' } }
    case:
      { $ref: cases.yaml#/CaseRef, description: The open case that holds the most of its alerts. }
    newAlertIds: { type: array, items: { type: string }, description: Those that no case holds. }
SuggestedIncidentPage:
  type: object
  required: [items, total, candidates, compared, sampled, routine]
  properties:
    items: { type: array, items: { $ref: '#/SuggestedIncident' } }
    total: { type: integer, minimum: 0, description: Incidents on all pages. }
    candidates:
      { type: integer, minimum: 0, description: The period's alerts that could take part. }
    compared:
      type: integer
      minimum: 0
      description: How many of those were compared, the worst first, and those in cases last.
    sampled:
      type: integer
      minimum: 0
      description: Compared alerts whose events are so varied that only the first and last were read.
    routine:
      type: integer
      minimum: 0
      description: >-
        Compared alerts of low and medium rules that fire day after day. They only follow an alert
        with which they share a record or a process.
    importing: { type: boolean, description: More alerts may be on their way. }
