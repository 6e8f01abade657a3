AuditEntry:
  type: object
  required: [id, time, actor, action]
  properties:
    id: { type: string }
    time: { $ref: 'common.yaml#/UnixMillis' }
    actor: { type: string, description: 'The user name of the account that acted.' }
    action: { type: string }
    target: { type: string }
    detail: { type: string }
Product:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
    description: { type: string }
    instanceCount: { type: integer, minimum: 0 }
InstanceStatus: { type: string, enum: [connected, pending, disconnected] }
ProductInstance:
  type: object
  required: [id, name, productId]
  properties:
    id: { type: string }
    name: { type: string }
    productId: { type: string }
    productName: { type: string }
    address: { type: string }
    status: { $ref: '#/InstanceStatus' }
    assetCount:
      { type: integer, minimum: 0, description: 'The assets that it protects or reports on.' }
NewProductInstance:
  type: object
  required: [productId, name]
  properties:
    productId: { type: string, minLength: 1 }
    name: { type: string, pattern: '\S', maxLength: 64 }
CompanyContact:
  type: object
  required: [name, email]
  properties:
    name: { type: string, pattern: '\S', maxLength: 64 }
    email: { type: string, format: email, maxLength: 254 }
    phone: { type: string, maxLength: 32 }
    version: { $ref: 'common.yaml#/Version' }
CompanyProfile:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
    region: { $ref: 'session.yaml#/Region' }
    contact: { $ref: '#/CompanyContact' }
    contactVersion: { $ref: 'common.yaml#/Version' }
Licence:
  type: object
  required: [id, name, status]
  properties:
    id: { type: string }
    name: { type: string }
    status: { type: string, enum: [active, expiring, expired] }
    seats: { type: integer, minimum: 0 }
    used: { type: integer, minimum: 0 }
    expires: { $ref: 'common.yaml#/UnixMillis' }
CreditUsage:
  type: object
  required: [name, credits]
  properties:
    name: { type: string }
    assetCount: { type: integer, minimum: 0 }
    creditsEach: { type: integer, minimum: 0 }
    credits: { type: integer, minimum: 0 }
CreditBalance:
  type: object
  required: [purchased, used]
  properties:
    purchased: { type: integer, minimum: 0 }
    used: { type: integer, minimum: 0 }
Role:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
    description: { type: string }
    accountCount: { type: integer, minimum: 0 }
IdentityProvider:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
    protocol: { type: string }
    enabled: { type: boolean }
    certificateExpires: { $ref: 'common.yaml#/UnixMillis' }
ApiKey:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
    role: { type: string }
    roleId: { type: string }
    enabled: { type: boolean }
    revoked: { type: boolean }
    createdBy: { type: string }
    lastUsed: { $ref: 'common.yaml#/UnixMillis' }
    expires: { $ref: 'common.yaml#/UnixMillis' }
