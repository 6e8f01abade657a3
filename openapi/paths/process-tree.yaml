/ui/ext/v1/hunt/process-lineage:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getProcessLineage
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    summary: Trace a process to its earliest known ancestor
    description: A parent that the logs lack is said to be missing, and never guessed.
    parameters:
      - &process
        name: processId
        in: query
        required: true
        description: The id of a process, as in an `ObjectRef`.
        schema: { type: string, minLength: 1 }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '404': { $ref: '../components/responses.yaml#/NotFound' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The process and its ancestors.
        content:
          application/json:
            schema: { $ref: ../schemas/process-tree.yaml#/ProcessLineage }
/ui/ext/v1/hunt/process-children:
  parameters: *headers
  get:
    operationId: listProcessChildren
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    x-order: startedAt
    summary: List the processes that a process started
    description: The earliest first.
    parameters:
      - *process
      - name: keyword
        in: query
        description: Words that must each be in the name, pid, user or whole command line, in any case.
        schema: { type: string, maxLength: 1000 }
      - name: alerted
        in: query
        x-filter: true
        description: Only those with an alert, or if false those with none.
        schema: { type: boolean }
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of children.
        content:
          application/json:
            schema: { $ref: ../schemas/process-tree.yaml#/ProcessPage }
/ui/ext/v1/hunt/process-activity:
  parameters: *headers
  get:
    operationId: listProcessActivity
    tags: [events]
    x-tier: extension
    x-extension: hunting
    x-safe: true
    x-right: workbench.view
    x-order: time
    summary: List what a process did
    description: The events in which it acts, and not those in which it is the parent or the target. The oldest first.
    parameters:
      - *process
      - name: kind
        in: query
        schema: { $ref: ../schemas/process-tree.yaml#/ProcessActKind }
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: The process, and one page of its events.
        content:
          application/json:
            schema: { $ref: ../schemas/process-tree.yaml#/ProcessActivity }
