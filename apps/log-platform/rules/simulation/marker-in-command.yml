title: Simulation marker in a command line
id: 6c0f1d52-8b3e-4f7a-a1c9-5e2d7b40c813
status: stable
description: >-
  Someone ran the harmless command of a simulation, to test the way from this computer's logs to an
  alert. The command only prints its marker. The simulator lists the run that it belongs to.
author: Parapet
date: 2026-12-29
logsource:
  category: process_creation
detection:
  marker:
    CommandLine|re: 'parapet-simulation-[0-9a-f]{16}'
  condition: marker
falsepositives:
  - A command that searches the logs for the marker
level: low
