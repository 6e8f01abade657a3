VerdictFilter:
  name: verdict
  in: query
  x-extension: triage
  description: With `triage`. Any of these. Repeat the parameter for each.
  schema: { type: array, items: { $ref: ../schemas/triage.yaml#/AlertVerdict } }
AlertQuery:
  name: q
  in: query
  x-extension: triage
  description: >-
    With `triage`. In the hunting language, such as `technique:T1003 and not user.name:svc-*`. A
    term holds if the alert's own fact, or any one of its events, answers to it. One that cannot be
    read gets 400 with the code 400600.
  schema: { type: string, maxLength: 8000 }
GroupFilter:
  name: group
  in: query
  x-extension: triage
  description: With `triage`. The id of a group from `listAlertGroups`.
  schema: { type: string, pattern: '^(rule|host|user):' }
