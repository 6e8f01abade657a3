title: Linux download is piped into a shell
id: 3214d21f-9c0a-4f75-a125-326518438253
status: experimental
description: >-
  A script is fetched and run without being saved. The log shows the pipe only when the whole line
  is given to a shell, as cron jobs and exploits do.
author: Parapet
date: 2026-12-29
tags:
  - attack.execution
  - attack.t1059.004
  - attack.t1105
logsource:
  product: linux
  category: process_creation
detection:
  piped:
    CommandLine|re: '\b(curl|wget) [^|]*\|\s*(sudo )?(\S*/)?(ba|da|z)?sh(\s|;|$)'
  condition: piped
falsepositives:
  - A tool's own installer, run during a build or by an administrator
level: medium
