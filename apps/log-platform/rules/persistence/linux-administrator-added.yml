title: Linux account is given the rights of root
id: 561165a3-8788-4677-8e7b-0e9489e82aef
status: experimental
description: >-
  An account was created with root's user id, or was added to a group whose members may use sudo.
author: Parapet
date: 2026-12-29
tags:
  - attack.persistence
  - attack.t1136.001
  - attack.t1098.007
logsource:
  product: linux
  service: auth
detection:
  second_root:
    program: useradd
    message|contains: ', UID=0,'
  added:
    message|re: "^add '[^']+' to group '(sudo|wheel|admin|root)'|^user \\S+ added by \\S+ to group (sudo|wheel|admin|root)$"
  condition: second_root or added
falsepositives:
  - A new administrator, or the first user of a new machine
level: medium
