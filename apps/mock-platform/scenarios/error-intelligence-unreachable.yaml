version: 1
description: The outside intelligence service cannot be reached (502001).
extends: intelligence-own-key
rules:
  - { operation: getExternalReport, status: 502, code: 502001 }
