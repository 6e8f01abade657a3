version: 1
description: CASE-2 has two conclusions and cites a removed source, and a colleague is first to change it.
rules:
  - operation: getCase
    when: { path: { id: CASE-2 } }
    patch:
      conclusionVersion: '2'
      conclusions:
        - {
            id: '1',
            author: Priya Raman,
            createdAt: 1772632800000,
            text: HR had agreed to the handover.,
          }
        - {
            id: '2',
            author: Yuki Hayashi,
            createdAt: 1772632860000,
            text: The payroll file was not part of it.,
          }
  - operation: listCaseTimeline
    when: { path: { id: CASE-2 } }
    body:
      total: 1
      omittedEvents: 0
      missingEvents: 1
      items:
        - id: EV-GONE
          time: 1772629200000
          description: rclone.exe connected to dropvault.example.
          missing: true
          alerts: []
          pins: [{ id: pin-1, author: Priya Raman, createdAt: 1772632500000, comment: The upload. }]
  - operation: updateCase
    when: { path: { id: CASE-2 } }
    times: 1
    status: 409
