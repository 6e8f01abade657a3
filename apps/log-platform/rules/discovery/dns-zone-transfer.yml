title: DNS zone transfer requested
id: f6d3aaa6-c171-4f71-9f71-a6eecafc2041
status: experimental
description: >-
  A client asked for every name in a zone. Only the zone's other name servers need that.
author: Parapet
date: 2026-12-29
tags:
  - attack.discovery
  - attack.t1018
logsource:
  category: dns
detection:
  transfer:
    record_type: AXFR
  condition: transfer
falsepositives:
  - A secondary name server
level: low
