title: Command weakens Microsoft Defender
id: 1381df29-9ae1-4282-a8fa-32d9d6f75b31
status: experimental
description: >-
  A command turned off part of Defender, excluded something from its scans, removed its signatures
  or stopped its service. Intruders do this just before they bring in their tools.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685
logsource:
  product: windows
  category: process_creation
detection:
  setting_cmdlet:
    CommandLine|contains:
      - 'Set-MpPreference'
      - 'Add-MpPreference'
      - 'MSFT_MpPreference'
  setting_change:
    CommandLine|re|i: 'exclusion|[-–—]dis[a-z]*[\s:]+(\$?true|1)\b'
  policy:
    CommandLine|contains|all:
      - ' add '
      - '\Windows Defender'
      - 'Disable'
  other:
    CommandLine|contains:
      - 'MpCmdRun*RemoveDefinitions'
      - 'stop WinDefend'
      - 'config WinDefend'
      - 'delete WinDefend'
  condition: all of setting_* or policy or other
falsepositives:
  - Developers excluding build folders
  - Installers of other security products
level: high
