/ui/uic/v3/setting/language:
  parameters: &headers
    - $ref: '../components/parameters.yaml#/TraceId'
    - $ref: '../components/parameters.yaml#/TargetCustomer'
  post:
    operationId: saveLanguage
    tags: [settings]
    x-tier: core
    summary: Save the user's language
    description: >-
      Later auth responses carry it in `consoleSettings.language`.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [lang]
            properties:
              lang: { $ref: '../schemas/session.yaml#/Language' }
    responses:
      <<: &errors
        '400': { $ref: '../components/responses.yaml#/BadRequest' }
        '401': { $ref: '../components/responses.yaml#/Unauthorized' }
        '403': { $ref: '../components/responses.yaml#/Forbidden' }
        '406': { $ref: '../components/responses.yaml#/SignedOut' }
        5XX: { $ref: '../components/responses.yaml#/ServerError' }
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/uic/v3/setting/landingPage:
  parameters: *headers
  get:
    operationId: getLandingPage
    tags: [settings]
    x-tier: core
    x-safe: true
    summary: Read the user's landing page
    description: >-
      The menu entry to open after sign-in.
    responses:
      <<: *errors
      '200':
        description: The saved choice.
        content:
          application/json:
            schema: { $ref: '../schemas/settings.yaml#/LandingPage' }
/ui/ext/v1/settings/landingPage:
  parameters: *headers
  put:
    operationId: saveLandingPage
    tags: [settings]
    x-tier: extension
    x-extension: settings
    summary: Save the user's landing page
    description: >-
      A body without `id` clears the choice. An id that is not in the user's menu gets 404.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/settings.yaml#/LandingPage' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/settings/timeZone:
  parameters: *headers
  put:
    operationId: saveTimeZone
    tags: [settings]
    x-tier: extension
    x-extension: settings
    x-right: console
    summary: Save the console's time zone
    description: >-
      Applies to the whole company. An unknown zone gets 400.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [timeZone]
            properties:
              timeZone: { $ref: '../schemas/session.yaml#/TimeZone' }
              version: { $ref: '../schemas/common.yaml#/Version' }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '409': { $ref: '../components/responses.yaml#/Conflict' }
/ui/uic/v3/previewFramework/{key}:
  parameters: *headers
  get:
    operationId: getPreRelease
    tags: [settings]
    x-tier: core
    x-offer: company
    x-safe: true
    summary: Describe a pre-release feature
    description: >-
      What the feature does, what it costs, and whether the company has opted in.
    parameters:
      - name: key
        in: path
        required: true
        description: The pre-release feature, such as `platform-data-query-preview`.
        schema: { type: string, minLength: 1 }
      - name: lang
        in: query
        description: The language of the texts, as a BCP 47 tag.
        schema: { type: string, maxLength: 35 }
    responses:
      <<: *errors
      '200':
        description: The feature.
        content:
          application/json:
            schema: { $ref: '../schemas/settings.yaml#/PreRelease' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
  post:
    operationId: setPreReleaseOptIn
    tags: [settings]
    x-tier: core
    x-offer: company
    x-right: console
    summary: Opt in to a pre-release feature, or out
    description: >-
      The choice shows in the feature's record and in the menu response.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
      - name: key
        in: path
        required: true
        description: The pre-release feature, such as `platform-data-query-preview`.
        schema: { type: string, minLength: 1 }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [optIn]
            properties:
              optIn: { type: boolean }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/ext/v1/previewFramework/{key}/terms:
  parameters: *headers
  get:
    operationId: getPreReleaseHtml
    tags: [settings]
    x-tier: extension
    x-extension: pre-release
    x-safe: true
    summary: Read a pre-release feature's terms
    description: >-
      The text of the opt-in dialog as an HTML fragment, which the console sanitises.
    parameters:
      - name: key
        in: path
        required: true
        description: The pre-release feature, such as `platform-data-query-preview`.
        schema: { type: string, minLength: 1 }
      - name: lang
        in: query
        description: The language of the texts, as a BCP 47 tag.
        schema: { type: string, maxLength: 35 }
    responses:
      <<: *errors
      '200':
        description: The terms.
        content:
          application/json:
            schema:
              type: object
              required: [html]
              properties:
                html: { type: string }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/public/adg/ald-proxy/organizations/enable-advanced-function:
  parameters: *headers
  post:
    operationId: enableAdvancedFunction
    tags: [settings]
    x-tier: core
    x-offer: company
    x-right: console
    summary: Turn on generative AI functions
    description: >-
      Follows the opt-in to a feature that has the `genAI` disclaimer. It takes no body. Later auth
      responses carry `consoleSettings.advancedFunction`.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/uic/v3/acceptTermsPopup:
  parameters: *headers
  post:
    operationId: acceptTerms
    tags: [settings]
    x-tier: core
    x-offer: company
    summary: Accept the service provider's terms
    description: >-
      Sets `showMSPTermsPopup` to 0. A version other than the one on offer gets 400.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [version]
            properties:
              version: { type: integer, minimum: 1, description: The value of `showMSPTermsPopup`. }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
/ui/uic/v3/noUpgradeBanner:
  parameters: *headers
  post:
    operationId: hideUpgradeBanner
    tags: [settings]
    x-tier: core
    x-offer: company
    summary: Stop showing the upgrade banner
    description: >-
      Clears the banners' `idp` flag and the profile's `showUpgradeToFoundationBanner`. Another
      account's id gets 404.
    parameters:
      - $ref: '../components/parameters.yaml#/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [prefix]
            properties:
              prefix: { type: string, minLength: 1, description: The account id. }
    responses:
      <<: *errors
      '204': { $ref: '../components/responses.yaml#/Done' }
      '404': { $ref: '../components/responses.yaml#/NotFound' }
/ui/uic/v3/getUpgradeUrl:
  parameters: *headers
  get:
    operationId: getUpgradeUrl
    tags: [settings]
    x-tier: core
    x-offer: company
    x-safe: true
    summary: Get the address of the upgrade
    description: >-
      Where a root user moves the company to the new identity and access platform.
    parameters:
      - name: lang
        in: query
        description: The language of the texts, as a BCP 47 tag.
        schema: { type: string, maxLength: 35 }
      - name: relayState
        in: query
        description: The console page to return to afterwards.
        schema: { type: string, maxLength: 4096 }
    responses:
      <<: *errors
      '200':
        description: The address, to open in a new window.
        content:
          application/json:
            schema:
              type: object
              required: [upgradeUrl]
              properties:
                upgradeUrl: { $ref: '../schemas/session.yaml#/Link' }
