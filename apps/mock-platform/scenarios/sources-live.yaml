version: 1
description: Live logs arrive, one source has just come back, and new alerts are posted to a webhook.
extends: logs-only
sources:
  webhook: { receiver: 'https://chat.corp.example', agoMs: 120000 }
  feeds:
    - { name: syslog-relay, events: 18240, heardAgoMs: 4000 }
    - { name: windows/fin-lt-0412, events: 5310, heardAgoMs: 9000 }
    - { name: windows/srv-dc01, events: 74902, heardAgoMs: 1000, silentAfterMs: 300000 }
    - { name: windows/srv-files01, events: 22018, heardAgoMs: 2000 }
    - { name: /srv/drop, kind: watch }
    - { name: /srv/zeek/current/conn.log, kind: watch, events: 96115, heardAgoMs: 1000 }
    - {
        name: /srv/zeek/current/weird.log,
        kind: watch,
        events: 12,
        heardAgoMs: 9000000,
        silentAfterMs: 0,
      }
  files:
    - {
        path: ingest/syslog-relay/2026-03-02,
        live: true,
        format: syslog,
        events: 18240,
        firstAgoMs: 28800000,
        lastAgoMs: 4000,
      }
notifications:
  - level: security
    ageMs: 120000
    description: 'New alerts: 37'
    link: /workbench
    topic: { kind: alerts, count: 37, level: high }
  - level: security
    ageMs: 240000
    description: Credential dumping · fin-lt-0412
    link: /workbench
    topic: { kind: alert, level: critical }
  - level: success
    ageMs: 1500000
    description: Events are coming from windows/srv-files01 again
    link: /admin/sources
    topic: { kind: resumed, name: windows/srv-files01, count: 1 }
