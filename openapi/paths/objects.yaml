/public/svp/v2/object/email/query:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: getEmail
    tags: [objects]
    x-tier: core
    x-offer: email
    x-safe: true
    summary: Get an email message
    description: The envelope, attachments, links and chosen headers of a message.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [messageId]
            properties:
              messageId: { type: string, minLength: 1 }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '200':
        description: The email message.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/Email }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/file/query:
  parameters: *headers
  post:
    operationId: getFile
    tags: [objects]
    x-tier: core
    x-offer: file
    x-safe: true
    summary: Get a file
    description: What is known of a file, by any of its hashes, in any case.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [sha1]
            properties:
              sha1:
                type: string
                minLength: 1
                description: The SHA-1. An MD5 or a SHA-256 finds the file too.
    responses:
      <<: *errors
      '200':
        description: The file.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/FileProfile }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/url/query:
  parameters: *headers
  post:
    operationId: getUrl
    tags: [objects]
    x-tier: core
    x-offer: url
    x-safe: true
    summary: Get a URL
    description: Reputation, registration and activity of a URL that the company has seen.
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
                examples: [https://cdn-sync.example/update/stage2.ps1]
    responses:
      <<: *errors
      '200':
        description: The URL.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/NetworkIndicator }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/domain/query:
  parameters: *headers
  post:
    operationId: getDomain
    tags: [objects]
    x-tier: core
    x-offer: domain
    x-safe: true
    summary: Get a domain
    description: Reputation, registration and activity of a domain that the company has seen.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [domain]
            properties:
              domain:
                type: string
                minLength: 1
                examples: [cdn-sync.example]
                description: In Unicode or Punycode, in any case.
    responses:
      <<: *errors
      '200':
        description: The domain.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/NetworkIndicator }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/ip/query:
  parameters: *headers
  post:
    operationId: getIp
    tags: [objects]
    x-tier: core
    x-offer: ip
    x-safe: true
    summary: Get an IP address
    description: Reputation, location and activity of an address that the company has seen.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [ip]
            properties:
              ip:
                type: string
                minLength: 1
                examples: [203.0.113.48]
                description: IPv4, or IPv6 in any spelling.
    responses:
      <<: *errors
      '200':
        description: The IP address.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/NetworkIndicator }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/mobile/query:
  parameters: *headers
  post:
    operationId: getMobileDevice
    tags: [objects]
    x-tier: core
    x-offer: mobile
    x-safe: true
    summary: Get a mobile device
    description: The security state and hardware of a managed phone or tablet.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [deviceId]
            properties:
              deviceId: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The mobile device.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/MobileDevice }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/public/svp/v2/object/useraccount/query:
  parameters: *headers
  get:
    operationId: getUserAccount
    tags: [objects]
    x-tier: core
    x-offer: user
    x-safe: true
    summary: Get a user account
    description: A user, with the email protection that applies to the mailbox.
    parameters:
      - name: userId
        in: query
        required: true
        description: The user id.
        schema: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The user.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/UserAccount }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/fbt/api/v1/basic/containers/basic:
  parameters: *headers
  post:
    operationId: getContainer
    tags: [objects]
    x-tier: core
    x-offer: container
    x-safe: true
    summary: Get a container
    description: The image, state and configuration of a container.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [containerId]
            properties:
              containerId: { type: string, minLength: 1 }
    responses:
      <<: *errors
      '200':
        description: The container.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/Container }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/fbt/api/v1/basic/cloud/basic:
  parameters: *headers
  get:
    operationId: getCloudAsset
    tags: [objects]
    x-tier: core
    x-offer: cloud
    x-safe: true
    summary: Get a cloud asset
    description: Where a cloud identity or resource lives, and its tags.
    parameters:
      - name: arn
        in: query
        required: true
        description: The provider's name for the resource.
        schema:
          type: string
          minLength: 1
          examples: [arn:aws:iam::111122223333:role/checkout-deployer]
      - name: assetType
        in: query
        required: true
        description: Always `cloudAsset`.
        schema: { type: string, enum: [cloudAsset] }
    responses:
      <<: *errors
      '200':
        description: The asset.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/CloudAsset }
      '404': { $ref: ../components/responses.yaml#/NotFound }
/ui/atl/campaign/api/v2/maltool/:
  parameters: *headers
  get:
    operationId: getThreatInsight
    tags: [objects]
    x-tier: core
    x-offer: threat
    x-safe: true
    summary: Get a threat insight
    description: A malware family or tool, and the reports that name it. The path ends in a slash.
    parameters:
      - name: name
        in: query
        required: true
        description: The part of the threat id after the first colon.
        schema: { type: string, minLength: 1, examples: [Quillback] }
      - name: type
        in: query
        required: true
        description: The part of the threat id before the first colon.
        schema: { type: string, enum: [malware, tool] }
    responses:
      <<: *errors
      '200':
        description: The insight.
        content:
          application/json:
            schema: { $ref: ../schemas/objects.yaml#/ThreatInsight }
      '404': { $ref: ../components/responses.yaml#/NotFound }
