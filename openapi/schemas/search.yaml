Verdict:
  type: string
  description: The platform's judgement of an object.
  enum: [high, medium, low, safe, unknown]
ObjectSummary:
  type: object
  description: An object as a row of a list.
  required: [kind, id, name]
  properties:
    kind: { $ref: 'common.yaml#/ObjectKind' }
    id: { type: string, description: As in `ObjectRef`. }
    name: { type: string }
    detail:
      { type: string, description: 'What tells it from its namesakes: a system, sender, path.' }
    verdict: { $ref: '#/Verdict' }
    firstSeen:
      { $ref: 'common.yaml#/UnixMillis', description: A lookup gives it where it is known. }
    lastSeen: { $ref: 'common.yaml#/UnixMillis' }
    alertCount: { type: integer, minimum: 0 }
SearchResults:
  type: object
  required: [items, total, counts]
  properties:
    items: { type: array, items: { $ref: '#/ObjectSummary' } }
    total: { type: integer, minimum: 0, description: Matches of the requested kind on all pages. }
    counts:
      type: array
      description: Matches by kind. A kind with none is left out.
      items:
        type: object
        required: [kind, count]
        properties:
          kind: { $ref: 'common.yaml#/ObjectKind' }
          count: { type: integer, minimum: 1 }
ObjectRelations:
  type: object
  required: [object, related, relatedTotal, alerts]
  properties:
    object: { $ref: '#/ObjectSummary' }
    related:
      type: array
      description: The objects next to this one, the riskiest first.
      maxItems: 200
      items: { $ref: '#/ObjectSummary' }
    relatedTotal: { type: integer, minimum: 0 }
    relatedPartial:
      type: boolean
      description: They were drawn from only some of the object's events, so there may be more.
    alerts:
      type: array
      description: The alerts that name this object, the newest first.
      maxItems: 50
      items:
        type: object
        required: [id, name, score]
        properties:
          id: { type: string }
          name: { type: string }
          score: { type: integer, minimum: 0, maximum: 100 }
          level: { $ref: events.yaml#/RuleLevel }
          status: { $ref: alerts.yaml#/AlertStatus }
