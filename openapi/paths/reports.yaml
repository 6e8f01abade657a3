/ui/ext/v1/cases/{id}/report:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getCaseReport
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    summary: Get all that a case's report says
    description: >-
      The case, its whole timeline with the records behind it, and what the logs do not cover. Every
      pin and manual entry has a line. Alerts share 10,000 lines evenly, or 50,000 without `raw`, and
      each has at least one; what has no line is counted.
    parameters:
      - { name: id, in: path, required: true, schema: { type: string, minLength: 1 } }
      - name: eventsPerAlert
        in: query
        description: The most lines for one alert, which are its first events and its last.
        schema: { type: integer, minimum: 2 }
      - name: raw
        in: query
        description: Whether each record comes with its text.
        schema: { type: boolean, default: true }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
      '200':
        description: The report's content.
        content:
          application/json:
            schema: { $ref: ../schemas/reports.yaml#/CaseReport }
/ui/ext/v1/shift:
  parameters: *headers
  get:
    operationId: getShiftSummary
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    summary: Sum up a shift
    description: >-
      What people closed in the period and is still closed, and all that is open now. The period is
      one of work, and not of the events' times.
    parameters:
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
    responses:
      <<: *errors
      '200':
        description: The summary.
        content:
          application/json:
            schema: { $ref: ../schemas/reports.yaml#/ShiftSummary }
