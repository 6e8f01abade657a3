Notification:
  type: object
  description: For a provider, `customer` is the one that it is about.
  required: [id, type, level, time, description]
  properties:
    id: { type: string }
    type: { type: integer, enum: [0, 1], description: 0 is informative and 1 is a task. }
    level:
      type: string
      enum: [pending, error, info, success, security, partially_successful, new_feature, rejection]
    time: { $ref: 'common.yaml#/UnixMillis' }
    description: { type: string }
    topic:
      type: object
      description: What it is about, for a console to word. Of an unknown `kind` it shows `description`.
      required: [kind]
      properties:
        kind:
          type: string
          description: >-
            `alert`; `alerts`, `count` new ones; `silent` or `resumed`, of `count` feeds, the first
            being `name`; or `webhook`, which fails at `name`.
        name: { type: string }
        count: { type: integer, minimum: 0 }
        level: { $ref: 'events.yaml#/RuleLevel' }
    status: { type: string, description: A task's state in words. }
    application: { type: string, description: The part of the platform that sent it. }
    customer: { $ref: 'session.yaml#/Customer' }
    link: { $ref: 'session.yaml#/Link' }
    downloadUrl: { $ref: 'session.yaml#/Link' }
NotificationCounts:
  type: object
  description: How many notifications are later than `lastReadTime`.
  required: [informative, task]
  properties:
    informative: { type: integer, minimum: 0 }
    task: { type: integer, minimum: 0 }
NotificationStatus:
  type: object
  required: [counts, token, webSocketUrl]
  properties:
    counts: { $ref: '#/NotificationCounts' }
    token: { type: string, description: Goes in the first message on the live channel. }
    webSocketUrl: { type: string, description: 'A ws(s) URL, or a path on this origin.' }
NotificationList:
  type: object
  required: [notifications, lastReadTime, counts]
  properties:
    notifications: { type: array, maxItems: 500, items: { $ref: '#/Notification' } }
    lastReadTime: { $ref: 'common.yaml#/UnixMillis' }
    counts: { $ref: '#/NotificationCounts' }
LicenseBanner:
  type: object
  required: [pid, status]
  properties:
    pid:
      type: string
      description: >-
        `last_essential`, `advanced_trial`, `complimentary_credit`, `paid_credit`, or a product id.
    status: { type: integer, enum: [1, 2], description: 1 is a warning and 2 has expired. }
    days: { type: integer, minimum: 0, description: 'Days left, or days since it expired.' }
    productName: { type: string, description: The name that goes with a product id. }
SystemBanner:
  type: object
  required: [pid, type, title]
  properties:
    pid: { type: string }
    type: { type: string, enum: [error, warning, info] }
    title: { type: string }
    dismiss_btn: { type: boolean, description: Offer never to show it again. }
    flagResolve: { type: boolean, description: 'Its cause is over, so it is no longer shown.' }
    alertInfo:
      type: object
      properties:
        isShowAlert: { type: boolean, description: False holds the banner back. }
        alertOuterInfo: { type: string, description: A further sentence after the title. }
    btn:
      type: array
      items:
        type: object
        required: [label, link]
        properties:
          label: { type: string }
          link: { $ref: 'session.yaml#/Link' }
Banners:
  type: object
  required: [license]
  properties:
    license: { type: array, items: { $ref: '#/LicenseBanner' } }
    alerts: { type: array, items: { $ref: '#/SystemBanner' } }
    idp: { type: boolean, description: Offer the upgrade to the new identity and access platform. }
    promotion:
      {
        type: boolean,
        description: A credit promotion may apply. Its banner's `pid` is `promotion`.,
      }
    modal:
      type: object
      properties:
        isKickingAction:
          type: boolean
          description: The licence is over. A dialog blocks the console and ends in sign-out.
Promotion:
  type: object
  required: [eligible]
  properties:
    eligible: { type: boolean }
    credits: { type: integer, minimum: 0 }
    endsAt: { $ref: 'common.yaml#/UnixMillis' }
