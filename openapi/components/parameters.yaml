TraceId:
  name: x-trace-id
  in: header
  description: A new id for each request. The platform echoes it, and errors show it to the user.
  schema: { type: string, maxLength: 128 }
TargetCustomer:
  name: x-target-customer
  in: header
  description: The customer that a service provider is working for. Absent for the user's own company.
  schema: { type: string, maxLength: 128 }
From:
  name: from
  in: query
  description: Start of the period, inclusive. Absent means no lower bound.
  schema: { $ref: '../schemas/common.yaml#/UnixSeconds' }
To:
  name: to
  in: query
  description: End of the period, inclusive. Absent means no upper bound.
  schema: { $ref: '../schemas/common.yaml#/UnixSeconds' }
Offset:
  name: offset
  in: query
  description: How many matching rows to skip.
  schema: { type: integer, minimum: 0, default: 0 }
Limit:
  name: limit
  in: query
  description: The most rows to return. Only the last page has fewer.
  schema: { type: integer, minimum: 1, maximum: 1000, default: 50 }
Order:
  name: order
  in: query
  description: The direction of the sort.
  schema: { type: string, enum: [asc, desc] }
Keyword:
  name: keyword
  in: query
  description: Text that a row's names or descriptions must hold, in any case.
  schema: { type: string, maxLength: 2048 }
IdempotencyKey:
  name: Idempotency-Key
  in: header
  description: >-
    Makes a retry harmless. Once a request has succeeded, the same request with the same key, from
    the same user for the same customer, gets the first answer and changes nothing. Another request
    with that key gets 400, error number 400422. A failure is not remembered.
  schema: { type: string, minLength: 1, maxLength: 255 }
