title: Program downloaded from a bare public address
id: e47481cb-6ba3-46b4-ac49-b5d2ad12757b
status: experimental
description: >-
  A program or script was requested from a server that is named only by its address. Vendors use
  names; a server set up for one attack often has none.
author: Parapet
date: 2026-12-29
tags:
  - attack.command-and-control
  - attack.t1105
logsource:
  category: proxy
detection:
  download:
    c-uri|re: '^https?://\d+\.\d+\.\d+\.\d+[:/]'
    c-uri-extension:
      - exe
      - dll
      - ps1
      - hta
      - vbs
      - bat
      - sh
      - elf
  private:
    c-uri|re: '^https?://(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.'
  condition: download and not private
falsepositives:
  - An update fetched from a provider's cache
level: medium
