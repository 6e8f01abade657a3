title: PowerShell script downloads code and runs it
id: bf3eb49b-eabf-47f7-ba18-ae5b97d61f87
status: experimental
description: >-
  One script block both fetches content from the web and evaluates text as code. The next stage of
  an attack can run this way without being saved to disk.
author: Parapet
date: 2026-12-26
tags:
  - attack.execution
  - attack.command-and-control
  - attack.t1059.001
  - attack.t1105
logsource:
  product: windows
  category: ps_script
detection:
  fetch:
    ScriptBlockText|contains:
      - '.DownloadString'
      - '.DownloadData'
      - 'Invoke-WebRequest'
      - 'Invoke-RestMethod'
      - 'iwr '
      - 'irm '
  fetch_whole_word:
    ScriptBlockText|re|i: '\b(download(string|data)|invoke-(webrequest|restmethod)|iwr|irm)\b'
  evaluate:
    ScriptBlockText|re|i: '\b(iex|invoke-expression)\b|scriptblock\]::create|assembly\]::load\('
  condition: fetch and fetch_whole_word and evaluate
falsepositives:
  - One-line installers of package managers and developer tools
  - Large modules that do both things in unrelated functions
level: high
