ConsoleAccount:
  type: object
  required: [id, name, email, mfa]
  properties:
    id: { type: string }
    name: { type: string }
    email: { type: string, description: Empty when none is known. }
    role: { type: string }
    roleId: { type: string }
    roleVersion: { $ref: 'common.yaml#/Version' }
    sessions: { type: integer, minimum: 0, description: How many browsers it is signed in on. }
    signIn: { type: string, enum: [password, sso] }
    mfa:
      type: string
      description: '`due` must be set up at the next sign-in. `provider` is up to the identity provider.'
      enum: [enabled, disabled, due, provider]
    lastSignIn: { $ref: 'common.yaml#/UnixMillis' }
ConsoleAccounts:
  type: object
  required: [items, total]
  properties:
    items: { type: array, items: { $ref: '#/ConsoleAccount' } }
    total: { type: integer, minimum: 0, description: Matches on all pages. }
MfaPolicy:
  type: object
  required: [required, methods]
  properties:
    required:
      { type: boolean, description: Every account with a password must use a second factor. }
    methods:
      type: array
      minItems: 1
      items: { type: string, enum: [app, securityKey, email] }
    version: { $ref: 'common.yaml#/Version' }
