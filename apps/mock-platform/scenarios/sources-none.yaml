version: 1
description: A workspace that opens on its logs, and has none yet.
extends: empty
account:
  opensOnLogs: true
sources:
  feeds: []
