CitedRecord:
  type: object
  required: [id, timestamp, log, origins]
  properties:
    id: { type: string, description: That of its line. }
    timestamp: { type: string, description: "ISO 8601 in UTC, with the source's whole fraction." }
    log: { type: string }
    host: { type: string }
    user: { type: string }
    commandLine: { type: string, description: 'Of a launch, up to 300 characters and an ellipsis.' }
    origins: { type: array, items: { $ref: events.yaml#/EventOrigin } }
    raw:
      type: string
      description: Absent if not asked for, and once the report's records pass 32 million characters.
CitedRule:
  type: object
  required: [rule, techniques, alertIds]
  properties:
    rule: { $ref: events.yaml#/DetectionRule }
    techniques: { type: array, items: { $ref: analysis.yaml#/Technique } }
    alertIds: { type: array, items: { type: string } }
ObservedIndicator:
  type: object
  description: A value in the cited records. Nobody has judged it.
  required: [indicator, lineId, firstSeen, lastSeen]
  properties:
    indicator: { $ref: lookup.yaml#/Indicator }
    fileName: { type: string, description: For a hash. }
    lineId: { type: string, description: The first line that has it. }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
HostCoverage:
  type: object
  required: [name, logs, lacks]
  properties:
    name: { type: string, description: "The host's, or an address that no host is known to hold." }
    logs:
      { type: array, items: { $ref: sources.yaml#/LogSpan }, description: None if it gave no log. }
    lacks:
      type: array
      items: { type: string }
      description: Channels that most hosts gave, and it did not.
ReportCoverage:
  type: object
  description: What the logs behind a case do not show.
  required: [hosts, sources, otherFlawedSources, removedSources, rules, hidden]
  properties:
    hosts:
      type: array
      items: { $ref: '#/HostCoverage' }
      description: The company's machines that the case or its records name.
    sources:
      type: array
      items: { $ref: sources.yaml#/Source }
      description: The cited files, and flawed ones that are of those machines or of unknown ones.
    otherFlawedSources:
      type: integer
      minimum: 0
      description: Files of other hosts that are incomplete, cleared or have gaps.
    removedSources:
      type: array
      description: Files that were removed, and not imported again.
      items:
        type: object
        required: [path, time, actor]
        properties:
          path: { type: string }
          time: { $ref: common.yaml#/UnixMillis }
          actor: { type: string }
    rules: { $ref: sources.yaml#/RuleCoverage }
    hidden:
      type: array
      description: The exceptions that hide matches, anywhere in the logs.
      items:
        type: object
        required: [title, matches]
        properties:
          title: { type: string }
          reason: { type: string }
          matches: { type: integer, minimum: 1 }
    rulesOff: { type: integer, minimum: 0, description: Rules that someone has turned off. }
    removedBefore:
      { $ref: common.yaml#/UnixMillis, description: Retention has removed earlier events. }
    lostEvents:
      { type: boolean, description: 'The event store has lost events, or cannot search them all.' }
    silentFeeds: { type: integer, minimum: 0, description: Live sources that have fallen silent. }
    importing: { type: boolean, description: An import was still running. }
    failure:
      {
        type: string,
        description: 'Why the last import stopped early, or live events are not stored.',
      }
CaseReport:
  type: object
  required:
    [
      madeAt,
      madeBy,
      case,
      alerts,
      rules,
      lines,
      records,
      omittedEvents,
      missingEvents,
      observed,
      coverage,
    ]
  properties:
    madeAt: { $ref: common.yaml#/UnixMillis }
    madeBy: { type: string }
    case: { $ref: cases.yaml#/Case }
    alerts:
      { type: array, items: { $ref: alerts.yaml#/AlertSummary }, description: The earliest first. }
    rules: { type: array, items: { $ref: '#/CitedRule' } }
    lines:
      type: array
      items: { $ref: cases.yaml#/CaseLine }
      description: The oldest first, and without `event`.
    records:
      { type: array, items: { $ref: '#/CitedRecord' }, description: In the order of their lines. }
    omittedEvents: { type: integer, minimum: 0, description: Matches that have no line. }
    missingEvents:
      { type: integer, minimum: 0, description: Cited events whose source was removed. }
    observed:
      type: array
      items: { $ref: '#/ObservedIndicator' }
      description: Outside addresses, domains, URLs, and the hashes of files that were not installed.
    coverage: { $ref: '#/ReportCoverage' }
AlertPile:
  type: object
  description: Alerts of one name that were treated alike.
  required: [name, score, severity, count, examples]
  properties:
    name: { type: string }
    score: { type: integer, minimum: 0, maximum: 100, description: Of the worst. }
    severity: { $ref: alerts.yaml#/AlertSeverity }
    level: { $ref: events.yaml#/RuleLevel }
    count: { type: integer, minimum: 1 }
    reason: { type: string, description: Why they were closed. }
    closedBy: { type: string }
    examples:
      type: array
      maxItems: 3
      items:
        type: object
        required: [id]
        properties:
          id: { type: string }
          subject: { type: string, description: The name of its main object. }
ShiftSummary:
  type: object
  required: [madeAt, closed, open, closedCases, openCases]
  properties:
    madeAt: { $ref: common.yaml#/UnixMillis }
    closed:
      type: array
      description: By verdict, true positives first.
      items:
        type: object
        required: [count, piles]
        properties:
          verdict:
            { $ref: triage.yaml#/AlertVerdict, description: Absent for those closed without one. }
          count: &count { type: integer, minimum: 1, description: 'Alerts, listed or not.' }
          piles: &piles
            type: array
            maxItems: 25
            items: { $ref: '#/AlertPile' }
            description: The worst first, then the largest.
    open:
      type: array
      description: By owner, the unassigned last.
      items:
        type: object
        required: [owner, count, piles]
        properties:
          owner: { oneOf: [{ $ref: alerts.yaml#/AlertOwner }, { type: 'null' }] }
          count: *count
          piles: *piles
    closedCases:
      type: array
      items:
        type: object
        required: [case, conclusion]
        properties:
          case: { $ref: cases.yaml#/CaseSummary }
          conclusion: { type: string, description: Empty if none was written. }
    openCases:
      type: array
      description: The worst first.
      items:
        type: object
        required: [case, tasks]
        properties:
          case: { $ref: cases.yaml#/CaseSummary }
          tasks:
            { type: array, items: { $ref: cases.yaml#/CaseTask }, description: Those not done. }
