/ui/ext/v1/alerts/{id}/events:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listAlertEvents
    tags: [events]
    x-tier: extension
    x-extension: events
    x-safe: true
    x-right: workbench.view
    x-order: time
    summary: List an alert's events
    description: The oldest first. The alert's own `timeline` is the first 100 of them.
    parameters:
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: One page of events.
        content:
          application/json:
            schema: { $ref: ../schemas/events.yaml#/EventPage }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/events/{eventId}:
  parameters: *headers
  get:
    operationId: getEvent
    tags: [events]
    x-tier: extension
    x-extension: events
    x-safe: true
    x-right: workbench.view
    summary: Get an event's record
    description: Its fields, its text, every file that it was found in, and the rules that it matched.
    parameters:
      - name: eventId
        in: path
        required: true
        description: The `eventId` of a timeline's line or a graph's edge.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The event.
        content:
          application/json:
            schema: { $ref: ../schemas/events.yaml#/EventRecord }
      '404': { $ref: ../components/responses.yaml#/NotFound }
