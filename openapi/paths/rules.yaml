/ui/ext/v1/rules:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: listRules
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    x-keyword: title
    summary: List the rules
    description: >-
      Those that run, those that are off and those that were refused. Unless sorted, refused rules
      come first, then those with the most matches.
    parameters:
      - $ref: ../components/parameters.yaml#/Keyword
      - name: level
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/events.yaml#/RuleLevel } }
      - name: state
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/rules.yaml#/RuleState } }
      - name: source
        in: query
        description: Any of these. Repeat the parameter for each.
        schema: { type: array, items: { $ref: ../schemas/rules.yaml#/RuleSource } }
      - name: technique
        in: query
        description: An ATT&CK id. A technique includes its sub-techniques.
        schema: { type: string, maxLength: 20 }
      - name: needs
        in: query
        description: Only rules that lack this, in the words of their `needs`.
        schema: { type: string, maxLength: 2000 }
      - name: sort
        in: query
        description: The field to sort by, ascending unless `order` is given.
        schema: { type: string, enum: [title, level, matches, falseShare] }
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
        description: One page of rules.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/RulePage }
  post:
    operationId: addRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-right: rules.edit
    summary: Add a rule
    description: >-
      Each YAML document becomes a rule of the company's own, and is then run over the stored
      events. A text with a fault is refused whole.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/rules.yaml#/RuleText }
    responses:
      <<: *errors
      '200':
        description: The rule that no other in the text refers to.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/SavedRule }
/ui/ext/v1/rules/{id}:
  parameters: *headers
  get:
    operationId: getRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    summary: Get a rule with its text
    description: >-
      The text is as it was written, comments included.
    parameters:
      - &id
        name: id
        in: path
        required: true
        description: The rule's id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The rule.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/RuleDetails }
      '404': { $ref: ../components/responses.yaml#/NotFound }
  put:
    operationId: saveRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-right: rules.edit
    summary: Change a rule
    description: >-
      A rule from a file gets a version of the company's own, which runs in its place; the file is
      never written. Further documents in the text become new rules.
    parameters:
      - *id
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/rules.yaml#/RuleEdit }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': { $ref: ../components/responses.yaml#/Conflict }
  delete:
    operationId: removeRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-right: rules.edit
    summary: Remove a rule of the company's own
    description: >-
      Where it stood in for a rule from a file, that one runs again. Alerts that someone has worked
      on stay.
    parameters:
      - *id
      - name: version
        in: query
        description: The version that the user saw.
        schema: { type: string }
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: ../components/responses.yaml#/NotFound }
      '409': { $ref: ../components/responses.yaml#/Conflict }
/ui/ext/v1/rule-switches:
  parameters: *headers
  post:
    operationId: switchRules
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-right: rules.edit
    summary: Turn rules on or off
    description: >-
      A rule that is off raises nothing, and its alerts go unless someone has worked on them. It
      still feeds the correlations that are on.
    parameters:
      - $ref: ../components/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/rules.yaml#/RuleSwitch }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/rule-matrix:
  parameters: *headers
  get:
    operationId: getRuleMatrix
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    summary: Get what the rules cover of ATT&CK
    description: >-
      By the rules' own tags, with what to collect for those that cannot fire on these logs.
    responses:
      <<: *errors
      '200':
        description: The matrix.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/RuleMatrix }
/ui/ext/v1/rule-check:
  parameters: *headers
  post:
    operationId: checkRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    summary: Check a rule's text
    description: >-
      Says where its faults are, or else whether it could fire on these logs. Nothing is saved.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/rules.yaml#/RuleDraft }
    responses:
      <<: *errors
      '200':
        description: What the check found.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/RuleCheck }
/ui/ext/v1/rule-trial:
  parameters: *headers
  post:
    operationId: tryRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    summary: Try a rule on the stored events
    description: >-
      Nothing is saved or raised, and exceptions are not applied. Closing the connection cancels it.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/rules.yaml#/RuleDraft }
    responses:
      <<: *errors
      '200':
        description: What was searched, and what matched.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/RuleTrial }
/ui/ext/v1/rule-explanation:
  parameters: *headers
  post:
    operationId: explainRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    summary: Say which of a rule's conditions hold for an event
    description: >-
      Give `ruleId`, or a `text` that need not be saved. With `alertId`, the rule is the version
      that raised that alert.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/rules.yaml#/RuleQuestion }
    responses:
      <<: *errors
      '200':
        description: The conditions.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/RuleExplanation }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/ext/v1/hunt/rule:
  parameters: *headers
  get:
    operationId: getHuntAsRule
    tags: [events]
    x-tier: extension
    x-extension: rules
    x-safe: true
    x-right: rules.view
    summary: Write a hunt as a rule
    description: >-
      The rule matches the same events as the query, but for what is named in `omitted`. Nothing is
      saved.
    parameters:
      - name: q
        in: query
        description: In the hunting language.
        schema: { type: string, maxLength: 8000 }
    responses:
      <<: *errors
      '200':
        description: The rule's text.
        content:
          application/json:
            schema: { $ref: ../schemas/rules.yaml#/HuntAsRule }
