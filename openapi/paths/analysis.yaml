/public/ssb/api/v3/analysisViolation:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: getSandboxResult
    tags: [analysis]
    x-tier: core
    x-offer: analysis
    x-safe: true
    summary: Get a sandbox result
    description:
      An object that was never analysed has the status `notFound`. A domain is asked for as a
      URL. Ask again while the status is `processing`.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [objectType, searchId]
            properties:
              objectType: { type: string, enum: [file, url] }
              searchId:
                type: string
                minLength: 1
                description: A file's SHA-1, or the unpadded URL-safe base64 of a URL's UTF-8 bytes.
              lang: { type: string, description: The language wanted for descriptions. }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The state of the analysis.
        content:
          application/json:
            schema: { $ref: ../schemas/analysis.yaml#/SandboxResult }
/public/svp/v2/object/vt/report/{type}/{id}:
  parameters: *headers
  get:
    operationId: getExternalReport
    tags: [analysis]
    x-tier: core
    x-offer: externalIntelligence
    x-right: workbench.edit
    summary: Get external threat intelligence
    description: Asks an outside service about an indicator, whether or not the company has seen it.
      Each call can cost quota, so never prefetch it. A service that fails or cannot be reached gives
      502 with error number 502001.
    parameters:
      - name: type
        in: path
        required: true
        description: What the id names.
        schema: { type: string, enum: [file, url, domain, ip_address] }
      - name: id
        in: path
        required: true
        description: A hash, domain or address, or the unpadded URL-safe base64 of a URL's UTF-8 bytes.
        schema: { type: string, minLength: 1 }
      - name: refresh
        in: query
        description: 1 fetches the report anew instead of using the platform's copy.
        schema: { type: integer, enum: [0, 1] }
    responses:
      <<: *errors
      '200':
        description: The report.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data: { $ref: ../schemas/analysis.yaml#/ExternalReport }
      '400':
        description:
          'Error number 400401: the service rejected the key. 400404: it has no report. 400429:
          the quota is used up. 400403: the indicator is internal, and was not sent. 400422: the service
          does not accept it. Any other number: the request breaks the contract.'
        content:
          application/json:
            schema: { $ref: ../schemas/common.yaml#/ErrorBody }
/public/ssb/api/v3/artifact/analysisResults:
  parameters: *headers
  post:
    operationId: getArtifactAnalysis
    tags: [analysis]
    x-tier: core
    x-safe: true
    summary: Get the capabilities of a file or process
    description: '`queryType` says which fields are needed: `sha1`; `artifactUniqueId`; or, for
      `process`, `xdrDeviceId`, `pid` and `eventTime`, the three parts of a process id. What was
      never analysed has the status `notFound`.'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [queryType]
            properties:
              queryType: { type: string, enum: [sha1, artifactUniqueId, process] }
              artifactUniqueId:
                type: string
                minLength: 1
                description: Any hash of a file, or a process id.
              sha1: { type: string, minLength: 1 }
              xdrDeviceId: { type: string, minLength: 1 }
              pid: { type: integer, minimum: 0 }
              fullPath: { type: string }
              commandLine: { type: string }
              eventTime: { $ref: ../schemas/common.yaml#/UnixMillis }
    responses:
      <<: *errors
      '200':
        description: The state of the analysis.
        content:
          application/json:
            schema: { $ref: ../schemas/analysis.yaml#/ArtifactAnalysis }
/ui/ext/v1/sandbox/submissions:
  parameters: *headers
  post:
    operationId: submitToSandbox
    tags: [analysis]
    x-tier: extension
    x-extension: sandbox
    x-right: submitToSandbox
    summary: Submit a URL to the sandbox
    description:
      The sandbox result of the URL is `processing` until the analysis is done. Submitting it
      again meanwhile changes nothing.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [url]
            properties:
              url:
                type: string
                minLength: 1
                maxLength: 8192
                description: An http(s) URL, not encoded.
    responses:
      <<: *errors
      '202':
        description: The analysis has started.
        content:
          application/json:
            schema: { $ref: ../schemas/analysis.yaml#/SandboxResult }
/ui/ext/v1/files/{sha1}/hex:
  parameters: *headers
  get:
    operationId: getHexSample
    tags: [analysis]
    x-tier: extension
    x-extension: hexSample
    x-safe: true
    summary: Get a file's first bytes
    description: A longer sample than the one in the capability analysis, for the hex view.
    parameters:
      - name: sha1
        in: path
        required: true
        description: The file's SHA-1.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The sample.
        content:
          application/json:
            schema: { $ref: ../schemas/analysis.yaml#/HexSample }
      '404': { $ref: ../components/responses.yaml#/NotFound }
