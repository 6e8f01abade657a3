title: Download command entered in the Run dialog
id: 99f0647d-a58c-4d16-bd6b-3e10ea8770db
status: experimental
description: >-
  The history of the Run dialog gained a command that reaches the web or hides its window. Fake
  CAPTCHA and error pages talk people into pasting such commands.
author: Parapet
date: 2026-12-26
tags:
  - attack.execution
  - attack.t1204.004
logsource:
  product: windows
  category: registry_set
detection:
  history:
    TargetObject|contains: '\Explorer\RunMRU\'
  tool:
    Details|contains:
      - 'powershell'
      - 'pwsh'
      - 'mshta'
      - 'curl '
      - 'curl.exe'
      - 'msiexec'
      - 'cmd '
      - 'cmd.exe'
  remote:
    Details|contains:
      - 'http:'
      - 'https:'
      - ' -enc'
      - ' -w h'
      - ' -w 1'
      - ' hidden'
      - 'iex'
  condition: history and tool and remote
falsepositives:
  - An administrator pasting a one-line installer
level: high
