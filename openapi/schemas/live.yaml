LiveClientMessage:
  description: What the console sends on the live channel.
  oneOf:
    - $ref: '#/LiveAuth'
    - $ref: '#/LivePing'
LiveAuth:
  type: object
  description: The first message. A wrong token closes the socket with code 4401.
  required: [type, token]
  properties:
    type: { type: string, const: auth }
    token: { type: string, description: From the notification counts. }
LivePing:
  type: object
  description: Sent every 90 seconds. It does not count as activity.
  required: [type]
  properties:
    type: { type: string, const: ping }
LiveMessage:
  description: What the platform sends on the live channel. Each message carries its time.
  oneOf:
    - $ref: '#/LiveSignal'
    - $ref: '#/LiveRemoteLogout'
    - $ref: '#/LiveAccessRightsUpdated'
    - $ref: '#/LiveNotification'
    - $ref: '#/LiveRelay'
LiveSignal:
  type: object
  description: '`ready` accepts the token, `pong` answers a ping, and `clock` says that the time has jumped.'
  required: [type, serverTime]
  properties:
    type: { type: string, enum: [ready, pong, clock] }
    serverTime: { $ref: 'common.yaml#/UnixMillis' }
LiveRemoteLogout:
  type: object
  description: A session was ended elsewhere. The console that holds its token signs out.
  required: [type, serverTime, token]
  properties:
    type: { type: string, const: remote-logout }
    serverTime: { $ref: 'common.yaml#/UnixMillis' }
    token: { type: string, description: The `x-session-token` of the session that ends. }
LiveAccessRightsUpdated:
  type: object
  description: An administrator changed what this user may do.
  required: [type, serverTime, flag]
  properties:
    type: { type: string, const: access-rights-updated }
    serverTime: { $ref: 'common.yaml#/UnixMillis' }
    flag:
      type: integer
      enum: [1, 2, 3]
      description: 1 asks to sign in again, 2 means the role changed, 3 that the account is disabled.
LiveNotification:
  type: object
  description: A new entry for the bell.
  required: [type, serverTime, notification]
  properties:
    type: { type: string, const: notification }
    serverTime: { $ref: 'common.yaml#/UnixMillis' }
    notification: { $ref: 'notifications.yaml#/Notification' }
LiveRelay:
  type: object
  description: An event for whichever screens and hosted modules listen to it.
  required: [type, serverTime, event]
  properties:
    type: { type: string, const: relay }
    serverTime: { $ref: 'common.yaml#/UnixMillis' }
    event: { $ref: '#/LiveEvent' }
LiveEvent:
  type: object
  description: >-
    A new alert is `{app: workbench, type: alert, subtype: created, data: {id}}`. Without an id,
    any number of alerts may have changed.
    After `{app: platform, type: reset}`, the console reads everything again.
  required: [app, type]
  properties:
    app: { type: string }
    type: { type: string }
    subtype: { type: string }
    customer: { type: string, description: The provider's customer that the event is about. }
    data: { type: object, additionalProperties: true }
