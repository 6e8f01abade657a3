/ui/uic/v3/notifications/counts:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getNotificationCounts
    tags: [notifications]
    x-tier: core
    x-safe: true
    summary: Count unread notifications and get a live channel token
    description: >-
      The token opens the live channel, which asyncapi.yaml describes. Fetch a new one for each
      connection.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The counts and the way to the live channel.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/NotificationStatus' }
/ui/uic/v3/notifications/languages/{lang}:
  parameters: *headers
  get:
    operationId: listNotifications
    tags: [notifications]
    x-tier: core
    x-offer: notifications
    summary: List notifications and mark them read
    description: >-
      The newest first, at most 250 of each type. The answer holds `lastReadTime` and the counts as
      they were before this call, which then advances it.
    parameters:
      - name: lang
        in: path
        required: true
        description: The language of the texts, as a BCP 47 tag.
        schema: { type: string, maxLength: 35 }
    responses:
      <<: *errors
      '200':
        description: The notifications.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/NotificationList' }
/ui/uic/v3/notification:
  parameters: *headers
  get:
    operationId: getBanners
    tags: [notifications]
    x-tier: core
    x-safe: true
    summary: Read the banners
    description: >-
      Licence and system banners that the user has not dismissed, and the flags for other notices.
    responses:
      <<: *errors
      '200':
        description: The banners.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/Banners' }
/ui/uic/v3/dismissBanner:
  parameters: *headers
  post:
    operationId: dismissBanner
    tags: [notifications]
    x-tier: core
    summary: Dismiss a banner
    description: >-
      Hides the banner until the next sign-in.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [pid]
            properties:
              pid: { type: string, minLength: 1, description: The banner. }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/uic/v3/hideBanner:
  parameters: *headers
  post:
    operationId: hideBanner
    tags: [notifications]
    x-tier: core
    summary: Never show a banner again
    description: >-
      Hides the banner from this user for good.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [pid]
            properties:
              pid: { type: string, minLength: 1, description: The banner. }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/promotion:
  parameters: *headers
  get:
    operationId: getPromotion
    tags: [notifications]
    x-tier: extension
    x-extension: promotion
    x-safe: true
    summary: Check for a credit promotion
    description: >-
      Asked when the banners carry the `promotion` flag. The console ignores a failure.
    responses:
      <<: *errors
      '200':
        description: The offer, if there is one.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/Promotion' }
