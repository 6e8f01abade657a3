version: 1
description: A new company with no objects, alerts or notifications.
size: empty
notifications: []
people: []
