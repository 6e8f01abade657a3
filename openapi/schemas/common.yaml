ErrorBody:
  type: object
  required: [error]
  properties:
    error:
      type: object
      required: [code, message]
      properties:
        code: { type: integer, description: The error number. }
        message: { type: string, description: 'The cause, in English.' }
        causes:
          type: array
          items: { $ref: '#/ErrorCause' }
          description: The same as data, which a client can translate and show at its field.
ErrorCause:
  type: object
  required: [reason]
  properties:
    reason:
      type: string
      description: >-
        Of accounts: `notName`, `wrongPassword`, `firstAdministrator`, `lastAdministrator`,
        `atProvider`, or, with a `limit`, `tooShort` or `tooManyAttempts` (in seconds).
        Of a field: `required`, `invalid`, `notEmail`, `notUrl`, `notRange`, `taken`, or, with a
        `limit`, `tooLong` or `tooMany`. Of the platform's state: `running`, `outdated`,
        `remoteSupportOff`, `importRunning`, `storeDown`, `storePartial`, or, with a `limit`, `full`, `quota`, `locked` (in
        seconds), `tooBroad` (in events) or `tooLarge` (in GiB). A client falls back on `message` for any other.
    field: { type: string, description: 'Its place in the body or query, such as `ranges[2]`.' }
    value: { type: string, description: The text that was refused. }
    limit: { type: number }
UnixSeconds:
  type: integer
  minimum: 0
  description: Seconds since 1970-01-01T00:00:00Z.
UnixMillis:
  type: integer
  minimum: 0
  description: Milliseconds since 1970-01-01T00:00:00Z.
Version:
  type: string
  minLength: 1
  maxLength: 128
  description: >-
    Names one state of something that a write replaces. A write that sends back the version which
    its user saw gets 409 if the state has changed since. A write without one always applies.
ObjectKind:
  type: string
  description: What an object is. `group` is a set of sensitive files.
  enum: [email, host, file, url, domain, ip, mobile, container, cloud, user, threat, process, group]
ObjectRef:
  type: object
  description: Enough to name an object and to open its drawer.
  required: [kind, id, name]
  properties:
    kind: { $ref: '#/ObjectKind' }
    id:
      type: string
      description: >-
        What the kind's query takes: a message id, host id, SHA-1, the URL, domain or address itself,
        a device id, container id, ARN or user id. Three kinds pack several values: a process is
        `<xdrDeviceId>:<pid>:<eventTime>`, a threat is `<type>:<name>`, and a group is its payload.
    name: { type: string, description: The drawer's heading. }
