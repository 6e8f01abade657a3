NetworkSimulationStatus:
  type: object
  description: The `sms` fields are absent when no SMS is connected, and `status` before the first run.
  properties:
    status: { type: string, enum: [SUCCESS, IN_PROGRESS, FAILED] }
    reason:
      type: string
      description: Why it failed, when that is known. The console explains `SMS error` and `Non-SMS error`.
    smsName: { type: string }
    smsVersion: { type: string, description: 'Numbers with dots between them, such as 6.10.0.' }
    smsUUID: { type: string }
    smsIP: { type: string }
    secondsSinceTrigger:
      type: integer
      minimum: 0
      description: Seconds since the last run started, or 0 when there was none.
DemoArchiveKey:
  type: string
  enum:
    - demo/T1003-credential-dumping.zip
    - demo/T1007-service-discovery.zip
    - demo/T1053-scheduled-task.zip
    - demo/AI-prompt-injection.zip
DownloadItem:
  type: object
  required: [url, userMetadata]
  properties:
    url: { type: string, format: uri }
    userMetadata:
      type: object
      required: [sha256]
      properties:
        sha256: { type: string, pattern: '^[0-9a-fA-F]{64}$', description: Of the archive. }
SimulationDevice:
  type: object
  required: [hostname, device_ip, device_id, product_id]
  properties:
    hostname: { type: string }
    device_ip: { type: string }
    device_id: { type: string }
    product_id: { type: string }
SimulationDeviceList:
  type: object
  properties:
    xnsDeviceList:
      type: array
      description: Virtual network sensors.
      items: { $ref: '#/SimulationDevice' }
    ddiDeviceList:
      type: array
      description: Deep Discovery Inspector appliances.
      items: { $ref: '#/SimulationDevice' }
    tpDeviceList:
      type: array
      description: TippingPoint devices.
      items: { $ref: '#/SimulationDevice' }
AnomalyUseCase:
  type: string
  enum:
    - SNB-AD-2
    - SNB-AD-3
    - SNB-AD-4
    - SNB-AD-6
    - SNB-AD-7
    - SNB-AD-8
    - SNB-AD-9
    - SNB-AD-10
    - SNB-AD-11
    - SNB-AD-12
    - SNB-AD-13
    - SNB-AD-14
ThreatActorUseCase:
  type: string
  enum: [APT28, BlackBasta]
AnomalySimulationRequest:
  type: object
  description: Addresses are plain strings, so that a wrong one gets its own error number.
  required: [guid, source_host, source_ip, product_code, use_case_num, client_ip, server_ip1]
  properties:
    <<: &appliance
      guid: { type: string, description: The appliance's `device_id`. }
      source_host: { type: string, description: The appliance's `hostname`. }
      source_ip: { type: string, description: The appliance's `device_ip`. }
      product_code: { type: string, description: The appliance's `product_id`. }
    use_case_num: { $ref: '#/AnomalyUseCase' }
    client_ip: { type: string }
    server_ip1: { type: string }
    server_ip2: { type: string, description: Required for SNB-AD-14. Empty means none. }
    server_ip3: { type: string, description: Required for SNB-AD-14. Empty means none. }
ThreatActorSimulationRequest:
  type: object
  required: [guid, source_host, source_ip, product_code, use_case_num, endpoint_ips]
  properties:
    <<: *appliance
    use_case_num: { $ref: '#/ThreatActorUseCase' }
    endpoint_ips:
      type: object
      description: >-
        An address for each host of the scenario. APT28 has nvr-cam-demo, openwrt-demo and
        win10-1113-demo. BlackBasta has srv-testapp06-demo, srv-dc01-demo, srv-vsx10-demo,
        desktop-alex-demo and desktop-robin-demo.
      additionalProperties: { type: string }
SimulationTriggerError:
  type: object
  required: [info]
  properties:
    info:
      type: object
      required: [number]
      properties:
        number: { type: integer, description: The error number. }
    error:
      type: object
      description: The same number with its cause, for a platform that tells it.
      properties:
        code: { type: integer }
        message: { type: string }
SimulationCluster:
  type: object
  required: [id, name]
  properties:
    id: { type: string }
    name: { type: string }
SimulationKind:
  type: string
  description: An `insight` is the three technique scripts, run on one endpoint.
  enum: [script, insight, sensor, network, anomaly, threatActor, signIn, container]
SimulationRun:
  type: object
  required: [id, kind, status, submittedAt, deadlineAt]
  properties:
    id: { type: string }
    kind: { $ref: '#/SimulationKind' }
    useCase:
      description: Which script, anomaly or threat actor.
      anyOf:
        - $ref: '#/DemoArchiveKey'
        - $ref: '#/AnomalyUseCase'
        - $ref: '#/ThreatActorUseCase'
    target: { type: string, description: 'The endpoint, appliance, account or cluster.' }
    status:
      type: string
      description: >-
        `notDetected` means that `deadlineAt` passed with no alert, and `failed` that the simulation
        itself broke off. A marker that comes after that gives `detectedAt` and `alertId` all the same.
      enum: [submitted, detected, notDetected, failed]
    submittedAt: { $ref: 'common.yaml#/UnixMillis' }
    deadlineAt: { $ref: 'common.yaml#/UnixMillis' }
    detectedAt: { $ref: 'common.yaml#/UnixMillis' }
    alertId: { type: string, description: The Workbench alert that the run raised. }
    marker:
      type: string
      pattern: '^parapet-simulation-[0-9a-f]{16}$'
      description: The text that the run waits for in the logs.
    loggedAt:
      $ref: 'common.yaml#/UnixMillis'
      description: The time of the event that held the marker, by its computer's clock.
