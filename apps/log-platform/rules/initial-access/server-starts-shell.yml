title: Web or database server starts a shell
id: c14ead0b-8375-4282-b757-8607d14c44a9
status: experimental
description: >-
  A process that answers network requests started a command shell. This is how a web shell, an
  exploited application or SQL Server's xp_cmdshell runs commands.
author: Parapet
date: 2026-12-26
tags:
  - attack.initial-access
  - attack.persistence
  - attack.t1190
  - attack.t1505.003
logsource:
  product: windows
  category: process_creation
detection:
  server:
    ParentImage|endswith:
      - '\w3wp.exe'
      - '\httpd.exe'
      - '\nginx.exe'
      - '\php-cgi.exe'
      - '\tomcat?.exe'
      - '\tomcat??.exe'
      - '\sqlservr.exe'
  shell:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
    - OriginalFileName:
        - 'cmd.exe'
        - 'powershell.exe'
        - 'pwsh.dll'
  condition: server and shell
falsepositives:
  - Applications that shell out to convert files or send reports
  - Database maintenance jobs that use xp_cmdshell
level: high
