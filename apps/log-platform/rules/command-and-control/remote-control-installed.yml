title: Remote control software installed as a service
id: 9df2c114-6aa5-4cfc-b686-3f0269b352a7
status: experimental
description: >-
  A commercial remote control product was installed. Intruders and support scammers use these
  because security products trust them.
author: Parapet
date: 2026-12-26
tags:
  - attack.command-and-control
  - attack.persistence
  - attack.t1219.002
logsource:
  product: windows
  service: system
detection:
  installed:
    EventID: 7045
    ImagePath|contains:
      - 'AnyDesk'
      - 'ScreenConnect'
      - 'TeamViewer'
      - 'AteraAgent'
      - 'Splashtop'
      - 'RustDesk'
      - 'MeshAgent'
      - 'NetSupport'
      - 'tvnserver'
  condition: installed
falsepositives:
  - The product that your own help desk uses
level: medium
