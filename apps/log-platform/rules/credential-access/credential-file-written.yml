title: Memory dump or credential database written to disk
id: 67f365ec-0d59-42ee-9368-e2ee217cf812
status: experimental
description: >-
  A file named like a dump of LSASS, an exported Kerberos ticket or a saved SAM hive appeared.
  This also sees dumps made by hand in Task Manager.
author: Parapet
date: 2026-12-26
tags:
  - attack.credential-access
  - attack.t1003.001
  - attack.t1003.002
logsource:
  product: windows
  category: file_event
detection:
  file:
    TargetFilename|re|i: '\\(lsass[^\\]*\.(dmp|zip)|[^\\]*\.kirbi|sam\.(hiv|hive|save|bak))$'
    TargetFilename|contains:
      - '\lsass'
      - '.kirbi'
      - '\sam.'
  condition: file
falsepositives:
  - Windows Error Reporting after LSASS crashes
  - Forensic collection tools
level: high
