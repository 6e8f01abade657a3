/ui/ext/v1/feeds:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getFeeds
    tags: [events]
    x-tier: extension
    x-extension: feeds
    x-safe: true
    x-right: sources.view
    summary: Read the state of live logs
    description: >-
      The senders and watched logs, silent ones first, and the webhook if one is set. The live event
      `{app: sources, type: feed}` says that these or the live sources have changed, about once a
      second at most.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The feeds and the webhook.
        content:
          application/json:
            schema:
              type: object
              required: [feeds]
              properties:
                feeds: { type: array, items: { $ref: ../schemas/feeds.yaml#/Feed } }
                webhook: { $ref: ../schemas/feeds.yaml#/Webhook }
/ui/ext/v1/feeds/{id}:
  parameters: *headers
  put:
    operationId: updateFeed
    tags: [events]
    x-tier: extension
    x-extension: feeds
    x-right: sources.edit
    summary: Say when a feed counts as silent
    description: It has this one setting, so the later of two writes stands.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The feed id.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [silentAfterMs]
            properties:
              silentAfterMs: { $ref: ../schemas/feeds.yaml#/SilentAfter }
    responses:
      <<: *errors
      '204': { $ref: ../components/responses.yaml#/Done }
      '404': { $ref: ../components/responses.yaml#/NotFound }
