title: Simulation marker in syslog
id: b94a27e6-03d1-4c58-8f62-1a7c9e35d0b4
status: stable
description: >-
  Someone ran the harmless command of a simulation, to test the way from this computer's logs to an
  alert. The command only logs its marker. The simulator lists the run that it belongs to.
author: Parapet
date: 2026-12-29
logsource:
  product: linux
  service: syslog
detection:
  marker:
    message|re: 'parapet-simulation-[0-9a-f]{16}'
  condition: marker
falsepositives:
  - A command that searches the logs for the marker, run through sudo
level: low
