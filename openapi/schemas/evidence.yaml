EventPart:
  type: string
  minLength: 1
  description: >-
    Names the events behind a count. Given to `listObjectEvents` with the same object, it lists
    exactly those. Its form is the platform's own.
Sighting:
  type: object
  description: Another object, and the events that tie it to this one.
  required: [object, firstSeen, lastSeen, eventCount]
  properties:
    object: { $ref: common.yaml#/ObjectRef }
    detail:
      { type: string, description: 'What tells it from its namesakes, such as a command line.' }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
    eventCount: { type: integer, minimum: 1 }
    part: { $ref: '#/EventPart' }
ObjectTie:
  type: object
  required: [relation, items, total]
  properties:
    relation:
      type: string
      enum: [hosts, users, addresses, holders, children, answers, names, subdomains]
      description: >-
        `hosts` are where it was seen, and `users` the accounts that acted on a host. `addresses`
        are a host's own and `holders` the hosts of an address, with an item for each stretch of
        time. `children` are the processes that it started. `answers` are what a domain resolved
        to, and `names` the domains that resolved to an address.
    items: { type: array, maxItems: 200, items: { $ref: '#/Sighting' } }
    total: { type: integer, minimum: 1 }
ActivityTie:
  type: object
  required: [relation, items, total]
  properties:
    relation:
      type: string
      enum: [signedInTo, signedInFrom, refusedAt, reachedBy, ranOn]
      description: >-
        Where a user signed in, from where, and where a sign-in failed; who connected to, looked up
        or requested an address, a domain or a URL; and the hosts that started a file. An item is a
        host, or an address that no host is known to have held at the time.
    items: { type: array, maxItems: 200, items: { $ref: '#/Sighting' } }
    total: { type: integer, minimum: 1 }
ActivityCount:
  type: object
  required: [kind, eventCount, part]
  properties:
    kind:
      type: string
      enum: [logons, processes, connections, files, registry]
      description: '`logons` include failures and logoffs, and `connections` lookups and requests.'
    eventCount: { type: integer, minimum: 1 }
    part: { $ref: '#/EventPart' }
ObjectFact:
  type: object
  required: [name, values, total]
  properties:
    name:
      type: string
      enum: [spellings, sids, logs, paths, md5, sha256, guid]
      description: '`spellings` are the names under which events give a host or a user.'
    values: { type: array, maxItems: 200, items: { type: string } }
    total: { type: integer, minimum: 1 }
ObjectEvidence:
  type: object
  required: [object, eventCount, facts, ties]
  properties:
    object: { $ref: common.yaml#/ObjectRef }
    eventCount: { type: integer, minimum: 0, description: The events that name it. }
    part: { $ref: '#/EventPart' }
    firstSeen: { $ref: common.yaml#/UnixMillis }
    lastSeen: { $ref: common.yaml#/UnixMillis }
    endedAt: { $ref: common.yaml#/UnixMillis, description: When a process ended. }
    caveat:
      type: string
      enum: [startUnknown, hashUnknown, textOnly, subdomainsOnly]
      description: >-
        No event shows the process's start; no event gives the file's hash; it only stands in the
        text of events, such as a script; or only subdomains of the domain were seen.
    facts: { type: array, items: { $ref: '#/ObjectFact' } }
    ties: { type: array, items: { $ref: '#/ObjectTie' } }
    activity: { type: array, items: { $ref: '#/ActivityCount' } }
    activityTies: { type: array, items: { $ref: '#/ActivityTie' } }
