version: 1
description: Live events cannot be stored, because the disk is full.
extends: logs-only
sources:
  liveFailure: "The workspace's disk is full. What was saved before is safe: free some space and try again."
