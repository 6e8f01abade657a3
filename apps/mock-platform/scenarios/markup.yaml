version: 1
description: Markup, such as <b data-injected>this</b>, in the account, the banners, the bell and the first object of each kind.
account:
  # It leaves an attribute, opens two elements, and holds what a translation library would expand.
  displayName: &markup '"><img src=x data-injected><b data-injected>{{count}} $t(close)</b>'
  userName: *markup
  email: *markup
  role: *markup
  companyName: *markup
  partner: { id: markup, name: *markup, email: *markup }
  customers: [{ id: customer-markup, name: *markup }]
banners:
  license: [{ pid: markup, productName: *markup, status: 1, days: 3 }]
  alerts:
    - pid: notice
      type: info
      title: *markup
      alertInfo: { isShowAlert: true, alertOuterInfo: *markup }
      btn: [{ label: *markup, link: /ui/outside/status }]
notifications:
  - { description: *markup, application: *markup }
  - { description: *markup, application: *markup, type: 1, status: *markup }
previews:
  markup-preview:
    feature: *markup
    description: *markup
    creditAllocation: required
    requiredCreditStr: *markup
simulations:
  appliances: [{ kind: xns, hostname: *markup, ip: 10.20.250.11 }]
  clusters: [<b data-injected>cluster</b>]
  smsName: *markup
objects:
  - kind: host
    id: &host a3f9e1f3-e906-46a5-a6f2-9b52c0e4debe
    hostname: *markup
    display_name: *markup
    description: *markup
    last_logged_on_user: *markup
    domain_hierarchy: *markup
    group: { name: *markup, xes_group_name: *markup }
    os: { platform: windows, name: *markup, arch: *markup, version: *markup }
    policy: { name: *markup }
    sensor_policy: *markup
    tags: [*markup]
    predefined_tags: [{ id: DS, tags: [{ name: *markup }] }]
    virtual_machine_details: [{ key: *markup, value: *markup }]
  - kind: user
    userId: 67610888-d5ad-4bc0-a096-adce35a8a8ff
    userName: *markup
    emailAddress: *markup
    department: *markup
    labels: [*markup]
  - kind: email
    mailMsgId: '<304b643091e1409928e6@pay.example>'
    mailMsgSubject: [*markup]
    mailFromAddresses: [*markup]
    mailToAddresses: [*markup]
    mailWantedHeaders: [{ mailWantedHeaderName: *markup, mailWantedHeaderValue: *markup }]
  - kind: file
    fileSHA1: &file 3e3e398b61a02b33b2ddd3a380c1dbd455699931
    fileName: *markup
    detectionName: *markup
    familyName: [*markup]
    fileType: *markup
    fileSigner: [*markup]
  - kind: process
    host: { kind: host, id: *host, name: *markup }
    pid: 13996
    name: *markup
    fullPath: *markup
    commandLine: *markup
    tagging: &techniques [{ id: T1027, name: *markup, tactics: [*markup], descriptions: [*markup] }]
  - { kind: url, objectName: 'https://pay.example/invoice/8841?ref=overdue', wrsCategory: *markup }
  - { kind: domain, objectName: cdn-sync.example, wrsCategory: *markup, registrantName: *markup }
  - { kind: ip, objectName: 10.20.4.112, wrsCategory: *markup, hostedLocation: [*markup] }
  - kind: mobile
    deviceId: 5933a586-fe64-40e3-a9f6-18aa472c8f2f
    basicDeviceName: *markup
    osVersion: *markup
    hardwareModel: *markup
    hardwareBrand: *markup
  - kind: container
    containerId: 6b83b3b884670ed31be723e01be6d904d6d8493b1f07300ab6acaf506afb1e02
    name: *markup
    imageId: *markup
    command: [*markup]
    env: [{ name: *markup, value: *markup }]
    volumeMounts: [{ name: *markup, mountPath: *markup }]
  - kind: cloud
    arn: 'arn:aws:iam::111122223333:role/checkout-deployer'
    assetName: *markup
    resourceGroup: *markup
    service: *markup
    tag: { owner: *markup }
  - kind: threat
    objectType: malware
    name: Quillback
    description: *markup
    emergingThreats: [{ id: et-999, name: *markup }]
    threatActors: [{ id: ta-999, name: *markup }]
  - kind: group
    payload: grp-b990cf887537
    name: *markup
    items: [{ sha1: *file, fileName: *markup, edgeIds: [], fullUri: *markup, dataType: *markup }]
rules:
  # An alert of one's own would need fixed times, which drop out of the period.
  - operation: getAlert
    when: { path: { id: WB-9001 } }
    patch: { name: *markup, summary: *markup, source: *markup, techniques: *techniques }
