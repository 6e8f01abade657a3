version: 1
description: Two live sources have fallen silent, and the webhook cannot be reached.
extends: logs-only
sources:
  webhook:
    receiver: https://chat.corp.example
    failure: 'It cannot be reached: ECONNREFUSED.'
    agoMs: 900000
    waiting: 3
    givenUp: 1
  feeds:
    - { name: syslog-relay, events: 18240, rejected: 14, heardAgoMs: 7500000, stopped: true }
    - { name: windows/srv-dc01, events: 74902, heardAgoMs: 7400000, stopped: true }
    - { name: /srv/zeek/current/conn.log, kind: watch, events: 96115, heardAgoMs: 1000 }
notifications:
  - level: error
    ageMs: 890000
    description: Alerts are not reaching the webhook at https://chat.corp.example
    link: /admin/sources
    topic: { kind: webhook, name: 'https://chat.corp.example' }
  - level: error
    ageMs: 3800000
    description: No more events from syslog-relay and 1 more
    link: /admin/sources
    topic: { kind: silent, name: syslog-relay, count: 2 }
