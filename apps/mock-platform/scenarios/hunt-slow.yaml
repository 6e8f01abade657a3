version: 1
description: A hunt and its counts take 20 seconds, which is long enough to cancel them.
rules:
  - operation: huntEvents
    delayMs: 20000
  - operation: countEvents
    delayMs: 20000
