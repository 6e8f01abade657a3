/public/ptp/n1-simulations/v1/task-status:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  get:
    operationId: getNetworkSimulationStatus
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-safe: true
    summary: Read the state of the network attack simulation
    description: >-
      Names the connected Security Management System (SMS) and tells how its last simulation went.
      The console polls this every 5 seconds while one is in progress.
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The SMS and its last simulation.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data: { $ref: '../schemas/simulations.yaml#/NetworkSimulationStatus' }
/public/ptp/n1-simulations/v1/simulations:
  parameters: *headers
  post:
    operationId: triggerNetworkSimulation
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-right: workbench.edit
    summary: Start the network attack simulation
    description: >-
      Has the SMS send harmless attack traffic through its TippingPoint devices. The answer is 400
      when the SMS is unknown or older than 6.2, while a simulation is in progress, and for 600
      seconds after the start of one that succeeded.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [smsUUID, smsIP]
            properties:
              smsUUID: { type: string }
              smsIP: { type: string }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '429': &tooMany
        description: Too many simulations are waiting for their alert.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
/public/sjg/api/v1/simulation/aad/signIns:
  parameters: *headers
  post:
    operationId: triggerSignInSimulation
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-right: workbench.edit
    summary: Start the cloud sign-in simulation
    description: Adds two sign-ins of a demo account, minutes and continents apart. It takes no body.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '429': *tooMany
      '400':
        description: |
          | `error.code` | Cause |
          | --- | --- |
          | 7930101 | No cloud directory is connected. |
          | 7930201 | The directory has not granted the permission to read sign-ins. |
          | 7935401 | The directory's licence does not include sign-in logs. |
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
/public/svp/v2/fileUpload/downloadUrls:
  parameters: *headers
  post:
    operationId: getDownloadUrls
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-safe: true
    x-right: workbench.edit
    summary: Sign download links for the demo archives
    description: One expiring link and one SHA-256 for each key, in the order of the keys.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [objectKeys, signedUrlExpireSeconds]
            properties:
              objectKeys:
                type: array
                minItems: 1
                maxItems: 4
                items: { $ref: '../schemas/simulations.yaml#/DemoArchiveKey' }
              signedUrlExpireSeconds:
                type: integer
                minimum: 1
                maximum: 604800
                description: How long the links work. The console asks for 6000.
                examples: [6000]
    responses:
      <<: *errors
      '200':
        description: The links.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/simulations.yaml#/DownloadItem' }
/ui/ani/dms/api/v1/get_simulation_device_list:
  parameters: *headers
  get:
    operationId: getSimulationDevices
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-safe: true
    summary: List the appliances that can replay a simulation
    description: One list for behaviour anomalies and one for threat actors, each split by kind.
    responses:
      <<: *errors
      '200':
        description: The appliances.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  required: [behavior_anomaly_device_list, threat_actor_simulation_device_list]
                  properties:
                    behavior_anomaly_device_list:
                      $ref: '../schemas/simulations.yaml#/SimulationDeviceList'
                    threat_actor_simulation_device_list:
                      $ref: '../schemas/simulations.yaml#/SimulationDeviceList'
/ui/ani/dms/api/v1/trigger_anomaly_simulation:
  parameters: *headers
  post:
    operationId: triggerAnomalySimulation
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-right: workbench.edit
    summary: Replay a behaviour anomaly
    description: >-
      Has an appliance replay about seven days of activity between the given addresses, which ends
      in the scenario's anomaly. SNB-AD-7, 9, 10 and 13 need a public server; 9 and 13 also need a
      private client; 14 needs three servers.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/simulations.yaml#/AnomalySimulationRequest' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '429': *tooMany
      '400':
        description: |
          | `info.number` | Cause |
          | --- | --- |
          | 132333 | The body is invalid, or names an unknown appliance. |
          | 132334 | A server address is not public. |
          | 132335 | The client address is not private. |
          | 132336 | The client address is not IPv4. |
          | 132337 | A server address is not IPv4. |
          | 132338 | An address is used twice. |
        content:
          application/json:
            schema: { $ref: '../schemas/simulations.yaml#/SimulationTriggerError' }
/ui/ani/dms/api/v1/trigger_threat_actor_simulation_attack:
  parameters: *headers
  post:
    operationId: triggerThreatActorSimulation
    tags: [simulations]
    x-tier: core
    x-offer: simulations
    x-right: workbench.edit
    summary: Replay a threat actor's attack
    description: >-
      Has an appliance replay a group's attack between the given hosts. A company runs one at a time.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/simulations.yaml#/ThreatActorSimulationRequest' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '429': *tooMany
      '400':
        description: |
          | `info.number` | Cause |
          | --- | --- |
          | 132333 | The body is invalid, names an unknown appliance, or lacks a host of the scenario. |
          | 132334 | A later host's address is one that no host can have, such as loopback or multicast. |
          | 132335 | The same, for the scenario's first host. |
          | 132336 | The first host's address is not IPv4. |
          | 132337 | A later host's address is not IPv4. |
          | 132338 | An address is used twice. |
          | 132124 | A threat actor simulation is still running. |
          | 132125 | The appliance did not answer in time. |
          | 132126 | The appliance could not start the replay. |
        content:
          application/json:
            schema: { $ref: '../schemas/simulations.yaml#/SimulationTriggerError' }
/ui/ext/v1/simulations/runs:
  parameters: *headers
  get:
    operationId: listSimulationRuns
    tags: [simulations]
    x-tier: extension
    x-extension: simulationRuns
    x-safe: true
    x-order: -submittedAt
    summary: List recent simulation runs
    description: The company's last 100 runs of every kind, newest first, and whether each was detected.
    responses:
      <<: *errors
      '200':
        description: The runs.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  items: { $ref: '../schemas/simulations.yaml#/SimulationRun' }
/ui/ext/v1/simulations/marker:
  parameters: *headers
  post:
    operationId: startMarkerSimulation
    tags: [simulations]
    x-tier: extension
    x-extension: markerSimulation
    x-right: workbench.edit
    summary: Start a test of the way from a computer's logs to an alert
    description: >-
      Lists a run with a `marker` of its own. A harmless command writes that into a computer's logs,
      and the run is detected when a rule has raised an alert on it. It takes no body.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    responses:
      <<: *errors
      '200':
        description: The run.
        content:
          application/json:
            schema: { $ref: '../schemas/simulations.yaml#/SimulationRun' }
      '429': *tooMany
      '400':
        description: 'Error number 400412: no rule that looks for the marker is on.'
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
/ui/ext/v1/simulations/clusters:
  parameters: *headers
  get:
    operationId: listSimulationClusters
    tags: [simulations]
    x-tier: extension
    x-extension: containerSimulation
    x-safe: true
    summary: List the clusters that can run the container simulation
    description: The Kubernetes clusters that have runtime protection.
    responses:
      <<: *errors
      '200':
        description: The clusters.
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  items: { $ref: '../schemas/simulations.yaml#/SimulationCluster' }
/ui/ext/v1/simulations/container:
  parameters: *headers
  post:
    operationId: triggerContainerSimulation
    tags: [simulations]
    x-tier: extension
    x-extension: containerSimulation
    x-right: workbench.edit
    summary: Start the container simulation
    description: Starts a short-lived demo container in the cluster and opens a shell in it.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [clusterId]
            properties:
              clusterId: { type: string }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '429': *tooMany
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/simulations/sensor-test:
  parameters: *headers
  get:
    operationId: getSensorTestUrl
    tags: [simulations]
    x-tier: extension
    x-extension: sensorSimulation
    x-safe: true
    x-right: workbench.edit
    summary: Sign a test address for the network sensor
    description: >-
      An address on the platform that sensors treat as a command-and-control server. A POST to it,
      within 6000 seconds, is the simulation.
    responses:
      <<: *errors
      '200':
        description: The address.
        content:
          application/json:
            schema:
              type: object
              required: [url]
              properties:
                url: { type: string, format: uri }
/ui/ext/v1/simulations/archives/{ticket}:
  parameters: &ticket
    - name: ticket
      in: path
      required: true
      description: The signed part of an address that the platform issued.
      schema: { type: string, maxLength: 1024 }
  get:
    operationId: downloadDemoArchive
    tags: [simulations]
    x-tier: extension
    x-extension: simulationScripts
    security: []
    summary: Download a demo archive
    description: >-
      Where the links of `getDownloadUrls` may lead. The signature stands in for a session, so the
      link also works on the endpoint under test.
    responses:
      <<: &ticketErrors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '403':
          description: The ticket is altered, expired or meant for something else.
          content:
            application/json:
              schema: { $ref: '../schemas/common.yaml#/ErrorBody' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: A ZIP archive with the password `parapet-demo`.
        content:
          application/zip: {}
/ui/ext/v1/simulations/reports/{ticket}:
  parameters: *ticket
  post:
    operationId: reportSimulationRun
    tags: [simulations]
    x-tier: extension
    x-extension: simulationScripts
    security: []
    summary: Report that a demo script or sensor test ran
    description: >-
      Called by the demo scripts and the sensor test, with no body. The ticket names the company and
      the simulation, and allows nothing else.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: hostname
        in: query
        description: The machine that ran it.
        schema: { type: string, minLength: 1, maxLength: 253 }
    responses:
      <<: *ticketErrors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '429': *tooMany
