version: 1
description: External intelligence keeps every indicator back as internal (400403).
extends: intelligence-own-key
rules:
  - { operation: getExternalReport, status: 400, code: 400403 }
