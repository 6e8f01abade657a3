version: 1
description: Offers alerts and their events, but no verdicts, groups or changes in bulk.
account:
  extensions: [alerts, events, search, settings]
