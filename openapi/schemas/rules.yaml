RuleState:
  type: string
  enum: [fired, quiet, blind, pending, 'off', refused]
  description: >-
    A `quiet` rule could have fired on these logs and did not; a `blind` one could not. A `pending`
    one has yet to run over the stored events.
RuleSource:
  type: string
  enum: [own, edited, starter, file]
  description: An `edited` rule is the company's own version of a starter rule or of one from a file.
RuleSummary:
  type: object
  required: [id, title, source, state, enabled, techniques]
  properties:
    id: { type: string }
    title: { type: string, description: 'For a file that was refused, its name.' }
    level: { $ref: events.yaml#/RuleLevel }
    author: { type: string }
    source: { $ref: '#/RuleSource' }
    path: { type: string, description: The file that it comes from. }
    logSource: { type: string, description: 'Such as `windows process_creation`.' }
    correlation: { type: string, description: 'Its type, if it is a correlation.' }
    onlyFeeds: { type: boolean, description: 'It feeds a correlation, and raises no alert itself.' }
    techniques: { type: array, items: { type: string }, description: ATT&CK ids. }
    state: { $ref: '#/RuleState' }
    enabled: { type: boolean }
    needs: { type: string, description: The log or the field that it lacks to fire. }
    refusal: { type: string, description: Why it was refused. }
    matches: { $ref: sources.yaml#/Count, description: Absent unless it has run. }
    hidden: { $ref: sources.yaml#/Count, description: Those that exceptions hide. }
    alerts: { $ref: sources.yaml#/Count }
    judged:
      { $ref: sources.yaml#/Count, description: 'Its alerts with a verdict, but for duplicates.' }
    judgedFalse: { $ref: sources.yaml#/Count }
    falseShare: { type: number, minimum: 0, maximum: 1, description: Absent until one is judged. }
RulePage:
  type: object
  required: [items, total]
  properties:
    items: { type: array, items: { $ref: '#/RuleSummary' } }
    total: { type: integer, minimum: 0, description: Matches on all pages. }
RuleRef:
  type: object
  required: [id, title]
  properties:
    id: { type: string }
    title: { type: string }
RuleDetails:
  type: object
  required: [summary, version, techniques, reads, readBy]
  properties:
    summary: { $ref: '#/RuleSummary' }
    rule: { $ref: events.yaml#/DetectionRule }
    text: { type: string, description: Absent if its file has not been readable since an upgrade. }
    version: { type: string }
    techniques: { type: array, items: { $ref: analysis.yaml#/Technique } }
    reads: { type: array, items: { $ref: '#/RuleRef' }, description: The rules of a correlation. }
    readBy: { type: array, items: { $ref: '#/RuleRef' } }
    editedBy: { type: string }
    editedAt: { $ref: common.yaml#/UnixMillis }
    fileText: { type: string, description: 'For an edited rule, what its file says now.' }
    fileChanged: { type: boolean, description: The file's rule has changed since the last edit. }
RuleText:
  type: object
  required: [text]
  properties:
    text: &text
      type: string
      maxLength: 1000000
      description: 'Sigma, in up to 20 YAML documents.'
      examples:
        - "title: Whoami\nlogsource: {product: windows, category: process_creation}\ndetection:\n  it: {Image|endswith: whoami.exe}\n  condition: it\n"
RuleEdit:
  type: object
  required: [text]
  properties:
    text: *text
    version: { type: string, description: The version that the edit began on. }
RuleDraft:
  type: object
  required: [text]
  properties:
    text: *text
    ruleId: { type: string, description: The rule that the text would replace. }
SavedRule:
  type: object
  required: [id]
  properties:
    id: { type: string }
RuleSwitch:
  type: object
  required: [ids, enabled]
  properties:
    ids: { type: array, minItems: 1, maxItems: 10000, items: { type: string } }
    enabled: { type: boolean }
RuleFault:
  type: object
  description: Lines and columns count from 1, in UTF-16 code units. The end is past the fault.
  required: [message, line, column, endLine, endColumn]
  properties:
    message: { type: string }
    line: &place { type: integer, minimum: 1 }
    column: *place
    endLine: *place
    endColumn: *place
RuleCheck:
  type: object
  required: [faults, silences]
  properties:
    faults: { type: array, items: { $ref: '#/RuleFault' } }
    rule: { $ref: events.yaml#/DetectionRule }
    needs: { type: string, description: What it lacks to fire on these logs. }
    silences:
      type: array
      items: { $ref: '#/RuleRef' }
      description: Rules that would stop raising alerts, as a correlation without `generate` reads them.
RuleTrial:
  type: object
  required:
    [rule, searched, read, matches, unknown, absentFields, hosts, hostsTotal, items, nearest]
  properties:
    rule: { $ref: events.yaml#/DetectionRule }
    searched: { $ref: hunt.yaml#/Searched }
    needs: { type: string, description: What it lacks to fire on these logs. }
    read: { $ref: sources.yaml#/Count, description: Events of the rule's log source. }
    matches: { $ref: sources.yaml#/Count }
    correlated:
      type: object
      description: For a correlation, whose `matches` are the events that its findings cite.
      required: [fed, ungrouped, findings, reasons]
      properties:
        fed: { $ref: sources.yaml#/Count, description: Events that match the rules it reads. }
        ungrouped: { $ref: sources.yaml#/Count, description: Those that lack a field it needs. }
        findings: { $ref: sources.yaml#/Count }
        reasons: { type: array, items: { type: string }, description: Of the last five findings. }
    unknown: { $ref: sources.yaml#/Count, description: Events whose log lacks a deciding field. }
    absentFields:
      type: array
      items: { type: string }
      description: Fields that the rule names, and that none of the events it read has.
    hosts:
      type: array
      description: The five with the most matches.
      items:
        type: object
        required: [name, matches]
        properties:
          name: { type: string }
          matches: { $ref: sources.yaml#/Count }
    hostsTotal: { $ref: sources.yaml#/Count }
    items: { type: array, items: { $ref: alerts.yaml#/AlertEvent }, description: The newest 20. }
    nearest:
      type: array
      items: { $ref: alerts.yaml#/AlertEvent }
      description: Up to three events that did not match, but met the most conditions.
RuleQuestion:
  type: object
  required: [eventId]
  properties:
    eventId: { type: string }
    ruleId: { type: string }
    text: *text
    alertId: { type: string }
ConditionResult:
  type: string
  enum: [held, failed, unknown]
  description: Unknown is for a field that the event's log does not supply. Only `held` fires.
RuleCondition:
  type: object
  description: A line of a tree. Its parts follow it, one level deeper.
  required: [depth, kind, result]
  properties:
    depth: { type: integer, minimum: 0 }
    kind: { type: string, enum: [all, any, not, test] }
    result: { $ref: '#/ConditionResult' }
    name: { type: string, description: The selection that it is. }
    key: { type: string, description: 'Such as `Image|endswith`; empty for keywords.' }
    values:
      type: array
      description: The first eight, those that decide it first.
      items:
        type: object
        required: [text, held]
        properties:
          text: { type: string }
          held: { type: boolean }
    moreValues: { type: integer, minimum: 1 }
    found:
      { type: array, items: { $ref: events.yaml#/EventField }, description: What the event has. }
RuleJudgement:
  type: object
  required: [rule, isListed, result, readsLog, logSource, conditions]
  properties:
    rule: { $ref: events.yaml#/DetectionRule }
    result: { $ref: '#/ConditionResult' }
    isListed: { type: boolean, description: Whether `getRule` knows the rule. }
    readsLog: { type: boolean, description: Whether the event is of the rule's log source. }
    logSource: { type: string }
    conditions: { type: array, items: { $ref: '#/RuleCondition' } }
RuleExplanation:
  type: object
  required: [rule, judgements]
  properties:
    rule: { $ref: events.yaml#/DetectionRule }
    judgements:
      type: array
      items: { $ref: '#/RuleJudgement' }
      description: Of the rule, or of each rule that a correlation reads.
    correlation:
      type: object
      description: What it asks of those rules' matches, which one event cannot settle.
      required: [type, groupBy, timespanMs, condition]
      properties:
        type: { type: string }
        groupBy: { type: array, items: { type: string } }
        timespanMs: { type: integer, minimum: 1 }
        condition: { type: string, description: 'Such as `TargetUserName ≥ 10`.' }
HuntAsRule:
  type: object
  required: [omitted]
  properties:
    text: { type: string, description: Absent when nothing of the query can be carried over. }
    omitted:
      type: array
      items:
        type: object
        required: [reason]
        properties:
          reason: { type: string, enum: [time, fieldName, everything, nothing, refused] }
          detail: { type: string, description: 'The field, or why the rule was refused.' }
RuleCounts:
  type: object
  description: Rules by their state.
  required: [fired, quiet, blind, pending, 'off', refused]
  properties:
    fired: &count { $ref: sources.yaml#/Count }
    quiet: *count
    blind: *count
    pending: *count
    'off': *count
    refused: *count
MatrixCell:
  type: object
  description: A technique with its sub-techniques.
  required: [id, state, rules]
  properties:
    id: { type: string }
    name: { type: string }
    state:
      {
        $ref: '#/RuleState',
        description: 'The best of its rules: fired, pending, quiet, blind, off.',
      }
    rules: { $ref: '#/RuleCounts' }
    needs: { type: string, description: What the most of its blind rules lack. }
RuleMatrix:
  type: object
  required: [rules, untagged, tactics, collect]
  properties:
    rules: { $ref: '#/RuleCounts' }
    untagged: { $ref: sources.yaml#/Count, description: Rules that name no technique. }
    tactics:
      type: array
      items:
        type: object
        required: [techniques]
        properties:
          name: { type: string, description: Absent for techniques whose rules name no tactic. }
          techniques: { type: array, items: { $ref: '#/MatrixCell' } }
    collect:
      type: array
      description: What blind rules lack, the most rules first, and unread logs last.
      items:
        type: object
        required: [needs, rules, techniques]
        properties:
          needs: { type: string }
          unread: { type: boolean, description: The platform does not read such logs. }
          rules: { $ref: sources.yaml#/Count }
          techniques:
            { $ref: sources.yaml#/Count, description: Blind techniques that those rules name. }
