SilentAfter:
  type: integer
  minimum: 0
  maximum: 31536000000
  description: How many milliseconds without an event make a feed silent. 0 is never.
Feed:
  type: object
  description: Where live events keep coming from, across all its files or requests.
  required: [id, name, kind, events, rejected, silentAfterMs, silent]
  properties:
    id: { type: string }
    name: { type: string, description: A sender's name or a watched path. }
    kind: { type: string, enum: [ingest, watch] }
    events: { $ref: sources.yaml#/Count, description: New events that it has given. }
    rejected: { $ref: sources.yaml#/Count, description: Records that could not be read. }
    heardAt: { $ref: common.yaml#/UnixMillis, description: When its last event arrived. }
    silentAfterMs: { $ref: '#/SilentAfter' }
    silent: { type: boolean }
Webhook:
  type: object
  required: [receiver, waiting, givenUp]
  properties:
    receiver: { type: string, description: The origin of its URL. The rest may be a secret. }
    waiting: { $ref: sources.yaml#/Count, description: Messages that it has not taken yet. }
    givenUp: { $ref: sources.yaml#/Count, description: Messages that it refused for good. }
    deliveredAt: { $ref: common.yaml#/UnixMillis }
    failure: { type: string, description: 'Why the last try failed, in English.' }
    failingSince: { $ref: common.yaml#/UnixMillis }
