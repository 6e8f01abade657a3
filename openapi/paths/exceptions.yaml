/ui/ext/v1/exceptions:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listExceptions
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-safe: true
    x-right: rules.view
    x-keyword: title
    summary: List the exceptions
    description: Those that people saved, and the filters among the rule files. By title unless sorted.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: state
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/exceptions.yaml#/ExceptionState } }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [title, hidden, lastHidden, expiresAt, savedAt] }
      - $ref: ../components/parameters.yaml#/Order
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
        description: One page of exceptions.
        content:
          application/json:
            schema:
              type: object
              required: [items, total]
              properties:
                items: { type: array, items: { $ref: ../schemas/exceptions.yaml#/Exception } }
                total: { type: integer, minimum: 0, description: Matches on all pages. }
  post:
    operationId: addException
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-right: rules.edit
    summary: Add an exception
    description: >-
      It hides stored matches and later ones. An alert that nobody has worked on loses them, and
      leaves with the last; any other keeps what it has.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/exceptions.yaml#/ExceptionInput }
    responses:
      <<: *errors
      '200':
        description: The exception as saved.
        content:
          application/json:
            schema: { $ref: ../schemas/exceptions.yaml#/Exception }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/exceptions/{id}:
  parameters: *headers
  get:
    operationId: getException
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-safe: true
    x-right: rules.view
    summary: Get an exception
    description: With its filter as YAML, and how many matches it hides.
    parameters:
      - name: id
        in: path
        required: true
        description: The exception's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The exception.
        content:
          application/json:
            schema: { $ref: ../schemas/exceptions.yaml#/Exception }
      '404': { $ref: ../components/responses.yaml#/NotFound }
  put:
    operationId: saveException
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-right: rules.edit
    summary: Change an exception
    description: Matches that it no longer covers come back.
    parameters:
      - name: id
        in: path
        required: true
        description: The exception's id.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/exceptions.yaml#/ExceptionInput }
    responses:
      <<: *errors
      '200':
        description: The exception as saved.
        content:
          application/json:
            schema: { $ref: ../schemas/exceptions.yaml#/Exception }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': { $ref: ../components/responses.yaml#/Conflict }
  delete:
    operationId: removeException
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-right: rules.edit
    summary: Remove an exception
    description: The matches that only it hid come back, with their alerts. The audit log keeps its text.
    parameters:
      - name: id
        in: path
        required: true
        description: The exception's id.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/exceptions/{id}/matches:
  parameters: *headers
  get:
    operationId: listHiddenMatches
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-safe: true
    x-right: rules.view
    x-order: -time
    summary: List the matches that an exception hides
    description: The newest first. An event that matched several of its rules is listed once.
    parameters:
      - name: id
        in: path
        required: true
        description: The exception's id.
        schema: { type: string, minLength: 1 }
      - $ref: ../components/parameters.yaml#/Offset
      - $ref: ../components/parameters.yaml#/Limit
    responses:
      <<: *errors
      '200':
        description: One page of events.
        content:
          application/json:
            schema: { $ref: ../schemas/events.yaml#/EventPage }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/alerts/{id}/exception-draft:
  parameters: *headers
  get:
    operationId: getExceptionDraft
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-safe: true
    x-right: rules.view
    summary: Draft an exception for an alert
    description: Narrow conditions from the fields of its events, without what changes from one to the next.
    parameters:
      - name: id
        in: path
        required: true
        description: The alert id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The draft.
        content:
          application/json:
            schema: { $ref: ../schemas/exceptions.yaml#/ExceptionDraft }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/exception-preview:
  parameters: *headers
  post:
    operationId: previewException
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-safe: true
    x-right: rules.view
    summary: Say what an exception would hide
    description: It is tried on every stored match of its rules, and nothing is saved.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/exceptions.yaml#/ExceptionTrial }
    responses:
      <<: *errors
      '200':
        description: What it would hide.
        content:
          application/json:
            schema: { $ref: ../schemas/exceptions.yaml#/ExceptionPreview }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/sigma-filters:
  parameters: *headers
  get:
    operationId: exportExceptions
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-safe: true
    x-right: rules.view
    summary: Export the exceptions as Sigma filters
    description: Those that people saved, in one file. The attribute `expires` holds an expiry.
    responses:
      <<: *errors
      '200':
        description: A YAML document for each.
        content:
          application/yaml: { schema: { type: string } }
  post:
    operationId: importExceptions
    tags: [alerts]
    x-tier: extension
    x-extension: exceptions
    x-right: rules.edit
    summary: Save Sigma filters as exceptions
    description: All or none. One with the id of a saved exception replaces it.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [sigma]
            properties:
              sigma: { $ref: ../schemas/exceptions.yaml#/SigmaFilters }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
