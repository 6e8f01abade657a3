Password:
  type: string
  description: >-
    The platform judges its length, with `tooShort` or `tooLong`. The schema does not, since a
    breach of the schema is answered with the value.
NewAccount:
  type: object
  required: [name, roleId, password]
  properties:
    name: { type: string, pattern: '\S', maxLength: 64, description: What it signs in with. }
    email: { type: string, format: email, maxLength: 254 }
    roleId: { type: string, minLength: 1, description: From `listRoles`. }
    password: { $ref: '#/Password' }
AccountRole:
  type: object
  required: [roleId]
  properties:
    roleId: { type: string, minLength: 1, description: From `listRoles`. }
    version: { $ref: 'common.yaml#/Version' }
NewPassword:
  type: object
  required: [password]
  properties:
    password: { $ref: '#/Password' }
ChangedPassword:
  type: object
  required: [currentPassword, password]
  properties:
    currentPassword: { type: string }
    password: { $ref: '#/Password' }
NewApiKey:
  type: object
  required: [name, roleId]
  properties:
    name: { type: string, pattern: '\S', maxLength: 64 }
    roleId:
      type: string
      minLength: 1
      description: From `listRoles`, or `ingest` for a key that can only send events.
    days:
      type: integer
      minimum: 1
      maximum: 3650
      description: How long it works. Without this, until it is revoked.
CreatedApiKey:
  type: object
  required: [id, secret]
  properties:
    id: { type: string }
    secret: { type: string }
ExportRecord:
  type: object
  required: [fileName, bytes]
  properties:
    fileName: { type: string, minLength: 1, maxLength: 255 }
    bytes: { type: integer, minimum: 0 }
    page: { type: string, maxLength: 2048, description: The path and query that it was made on. }
