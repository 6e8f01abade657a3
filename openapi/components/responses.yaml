BadRequest:
  description: >-
    The request breaks the contract. The message names the field and the rule.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
Unauthorized:
  description: >-
    The session is missing or over. Error number 4011403 means that the identity provider must end
    it too.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
Forbidden:
  description: >-
    The user lacks the right, or may not work for the target customer.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
NotFound:
  description: >-
    Nothing has this id.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
Conflict:
  description: >-
    Error number 409001: `version` is no longer the current one, and nothing was saved.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
SignedOut:
  description: >-
    The platform refuses this session, and the console signs out.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
ServerError:
  description: >-
    The platform failed.
  content:
    application/json:
      schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
Done:
  description: Done; there is nothing to return.
