title: Program sent over SMB to an administrative share
id: d0ca75b6-7a15-4f1e-8628-99c43f8db5aa
status: experimental
description: >-
  A program or script was written to a hidden share of another machine, as PsExec and its imitators
  do before they start it.
author: Parapet
date: 2026-12-29
tags:
  - attack.lateral-movement
  - attack.t1570
  - attack.t1021.002
logsource:
  product: zeek
  service: smb_files
detection:
  written:
    action: SMB::FILE_WRITE
    path|re|i: '\\(admin|[a-z])\$$'
    name|re|i: '\.(exe|dll|bat|cmd|ps1|vbs)$'
  condition: written
falsepositives:
  - Software distribution, or an administrator using PsExec
level: medium
