title: Windows protection turned off in the registry
id: 4c1a8f12-1893-4e2b-ad7c-dad46092c2f8
status: experimental
description: >-
  A registry value turned off script logging, script scanning, the firewall, User Account Control,
  the driver blocklist or a protection of passwords in memory.
author: Parapet
date: 2026-12-26
tags:
  - attack.defense-impairment
  - attack.t1685
  - attack.t1112
logsource:
  product: windows
  category: registry_set
detection:
  protection:
    TargetObject|endswith:
      - '\EnableScriptBlockLogging'
      - '\EnableModuleLogging'
      - '\AmsiEnable'
      - 'Profile\EnableFirewall'
      - '\System\EnableLUA'
      - '\VulnerableDriverBlocklistEnable'
      - '\Lsa\RunAsPPL'
      - '\LsaCfgFlags'
      - '\EnableVirtualizationBasedSecurity'
    Details: 'DWORD (0x00000000)'
  weakness:
    TargetObject|endswith:
      - '\WDigest\UseLogonCredential'
      - '\DisableAntiSpyware'
      - '\DisableRealtimeMonitoring'
    Details: 'DWORD (0x00000001)'
  condition: protection or weakness
falsepositives:
  - Group Policy that sets these values on purpose
  - Workarounds for old software
level: medium
