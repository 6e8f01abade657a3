/ui/ext/v1/incidents:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listSuggestedIncidents
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-safe: true
    x-right: workbench.view
    summary: Suggest incidents
    description: >-
      Groups of alerts that seem to belong together, the worst first. An alert takes part if its last
      match is in the period, it is open or was judged a true positive, and no closed case holds it.
      A group is left out once cases hold all of it.
    parameters:
      - $ref: ../components/parameters.yaml#/From
      - $ref: ../components/parameters.yaml#/To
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
        description: One page of incidents, and how much was compared to find them.
        content:
          application/json:
            schema: { $ref: ../schemas/incidents.yaml#/SuggestedIncidentPage }
/ui/ext/v1/incidents/accept:
  parameters: *headers
  post:
    operationId: acceptIncident
    tags: [cases]
    x-tier: extension
    x-extension: cases
    x-right: workbench.edit
    summary: Make a suggested incident a case
    description: >-
      Alerts that no case holds go to the open case that holds the most of the others, or else to a
      new one. So two people who accept one suggestion get one case. It answers 404 if none of the
      alerts exists.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [name, alertIds]
            properties:
              name: { $ref: ../schemas/cases.yaml#/CaseName }
              description: { type: string, maxLength: 10000 }
              alertIds: { $ref: ../schemas/cases.yaml#/CaseAlertIds }
    responses:
      <<: *errors
      '404': { $ref: '../components/responses.yaml#/NotFound' }
      '200':
        description: The case that holds the incident.
        content:
          application/json:
            schema:
              type: object
              required: [case, created, added, missing]
              properties:
                case: { $ref: ../schemas/cases.yaml#/CaseRef }
                created: { type: boolean }
                added: { type: integer, minimum: 0, description: Alerts that this request put in. }
                missing: { type: integer, minimum: 0, description: Alerts that no longer exist. }
