Link:
  type: string
  description: An http(s) URL, or a path on the platform's own origin.
Language:
  type: string
  enum: [en, de, ja]
TimeZone:
  type: string
  minLength: 1
  description: An IANA time zone, such as `Europe/Berlin` or `UTC`.
Switch:
  type: integer
  enum: [0, 1]
  description: 1 is granted or on. 0 and absent are not.
Region:
  type: string
  description: Where the platform runs. `UAE` and `GOV_US` have rules of their own.
  enum: [US, EU, JP, SG, AU, IN, UAE, GOV_US]
ViewRight:
  type: object
  properties:
    view: { $ref: '#/Switch' }
EditRight:
  type: object
  properties:
    view: { $ref: '#/Switch' }
    edit: { $ref: '#/Switch' }
Rights:
  type: object
  description: What the user may do. An operation's `x-right` is a path into this object.
  properties:
    console:
      $ref: '#/Switch'
      description: Change the company's settings and opt-ins, and start the upgrade.
    company: { $ref: '#/Switch', description: See the company profile and open a support case. }
    account: { $ref: '#/Switch', description: Change one's own account settings. }
    submitToSandbox: { $ref: '#/Switch' }
    asd:
      type: object
      description: Attack surface discovery. `view` shows asset tags and `assets` edits them.
      properties:
        view: { $ref: '#/Switch' }
        assets: { $ref: '#/Switch' }
    ciso: { $ref: '#/ViewRight', description: The executive dashboard. }
    rigen:
      type: object
      description: Cyber risk exposure.
      properties:
        setting: { $ref: '#/Switch' }
    license:
      type: object
      description: '`linkToCAS` opens the email protection policy pages.'
      properties:
        view: { $ref: '#/Switch' }
        linkToCAS: { $ref: '#/Switch' }
    dataPolicy:
      type: object
      properties:
        view: { $ref: '#/Switch' }
        view_data_lineage: { $ref: '#/Switch' }
    workbench:
      $ref: '#/EditRight'
      description: '`edit` triages alerts, runs simulations and asks for external intelligence.'
    sources: { $ref: '#/EditRight', description: '`edit` imports and removes logs.' }
    rules: { $ref: '#/EditRight', description: '`edit` changes rules and their exceptions.' }
    productConnector: { $ref: '#/ViewRight' }
    roleManagement: { $ref: '#/ViewRight' }
    accountManagement: { $ref: '#/EditRight' }
    singleSignOn: { $ref: '#/ViewRight' }
    apiKey: { $ref: '#/ViewRight' }
    auditLog: { $ref: '#/ViewRight' }
FeatureFlags:
  type: object
  properties:
    unified-policy: { $ref: '#/Switch' }
    pattern-ring-deployment: { $ref: '#/Switch' }
    endpoint-sensor-policies: { $ref: '#/Switch' }
    endpoint-security-updates: { $ref: '#/Switch' }
    identity-inventory-app: { $ref: '#/Switch' }
    private-preview: { $ref: '#/Switch' }
    closable-modals: { $ref: '#/Switch', description: The sign-in prompts get a close button. }
    sign-in-ui: { $ref: '#/Switch', description: Timed-out dialogs offer to sign in again. }
    hide-language: { $ref: '#/Switch' }
    cyber-risk-enforcement: { $ref: '#/Switch' }
    internal-test: { $ref: '#/Switch', description: This is an internal test environment. }
Brand:
  type: object
  properties:
    enableCustomLogo: { type: boolean }
    headerLogo: { type: string, description: The address of a small square image. }
    fullSizeLogo: { type: string, description: The address of a wide image. }
Prompts:
  type: object
  description: Dialogs to raise after sign-in.
  properties:
    mfa:
      type: string
      description: Who is asked to turn on multi-factor authentication.
      enum: [none, company, user]
    migration: { type: boolean }
    companion: { type: boolean }
    creditAlert: { type: boolean }
Customer:
  type: object
  required: [id, name]
  properties:
    id: { type: string, description: The value for `x-target-customer`. }
    name: { type: string }
OutsideLinks:
  type: object
  description: Pages outside the console. A control whose page is absent is hidden or disabled.
  properties:
    onlineHelp: { $ref: '#/Link' }
    serviceStatus: { $ref: '#/Link' }
    automationCenter: { $ref: '#/Link' }
    vendorSite: { $ref: '#/Link', description: Where `/nojump` leads. }
    emailProtection: { $ref: '#/Link', description: Where `/app/email/cas` leads. }
    migration: { $ref: '#/Link', description: The console that the migration notice names. }
    switchCompany: { $ref: '#/Link', description: A page of the identity platform. }
    switchGroup: { $ref: '#/Link', description: A page of the identity platform. }
    mfa: { $ref: '#/Link', description: A page of the identity platform. }
HostedModule:
  type: object
  required: [route, url]
  properties:
    route: { type: string, description: 'A path of the route table, such as `/app/reports`.' }
    url: { $ref: '#/Link' }
AdvancedInfo:
  type: object
  required: [userType, view, isFoundation]
  properties:
    userType: { type: string, enum: [root, saml, samlGroup, samlGroupSeamless] }
    view:
      type: string
      description: The edition. `xsp-*` and `mspc` are for service providers.
      enum: [ents, entp, smbp, xsp-itops, xsp-dfir, xsp-secops, mspc]
    isFoundation: { type: boolean, description: The company uses the new identity platform. }
    isMigrated: { type: boolean }
    showMSPTermsPopup:
      { type: integer, minimum: 0, description: 'The version of the terms to accept, or 0.' }
    validASRM: { $ref: '#/Switch', description: Cyber risk exposure management is licensed. }
Offers:
  type: object
  description: >-
    Which parts of the core a platform has something behind. The console shows no others, and their
    operations answer with nothing, 403 or 404. What the object does not name is not offered, but a
    platform that leaves the object out offers all.
  properties:
    objectKinds:
      type: array
      description: The kinds that have a drawer.
      items: { $ref: 'common.yaml#/ObjectKind' }
    risk: { type: boolean, description: Risk scores and verdicts. }
    analysis: { type: boolean, description: The sandbox and the analysis of files and processes. }
    externalIntelligence: { type: boolean }
    intelligenceService:
      type: string
      description: >-
        The outside service's name, when lookups go to it under the organisation's own key. The
        console then names it, and asks only when its button is pressed.
    identity: { type: boolean, description: Profiles from an identity provider. }
    agents: { type: boolean, description: 'Endpoint agents, their connectivity and policies.' }
    tags: { type: boolean }
    lineage: { type: boolean, description: Sensitive data and its lineage. }
    simulations: { type: boolean }
    archive: { type: boolean, description: 'Older data, searched on a page of its own.' }
    notifications: { type: boolean, description: The bell. The live channel is always there. }
    support: { type: boolean, description: Support cases and contacts. }
    company: { type: boolean, description: 'A company, with its licences and previews.' }
    mfa:
      type: boolean
      description: Second factors, in the `accounts` extension. Unlike the others, offered unless false.
AuthInfo:
  type: object
  required:
    - user_name
    - user_id
    - account_id
    - companyName
    - companyGUID
    - consoleSettings
    - advancedInfo
    - serverTime
    - region
    - rights
    - featureFlags
    - extensions
  properties:
    user_name: { type: string, description: A demo account has `+demo@` in it. }
    user_id: { type: string }
    account_id: { type: string }
    role: { type: string }
    roleId: { type: string }
    companyName: { type: string }
    companyGUID: { type: string }
    logo: { type: string, description: The address of the partner's logo. }
    partnerId: { type: string, description: Present when a partner supports the company. }
    accountProfile:
      type: object
      properties:
        email: { type: string }
        displayName: { type: string }
    companyProfile:
      type: object
      properties:
        showUpgradeToFoundationBanner: { type: boolean }
    consoleSettings:
      type: object
      required: [timeZone, language]
      properties:
        timeZone: { $ref: '#/TimeZone' }
        timeZoneVersion: { $ref: 'common.yaml#/Version' }
        language: { $ref: '#/Language', description: "The saved one, or else the browser's." }
        opensOnLogs:
          type: boolean
          description: The first period is the span of the logs, from `getCoverage`, not the last 30 days.
        advancedFunction: { type: boolean, description: Generative AI functions are on. }
    aidialog: { $ref: '#/Link', description: The hosted module of the AI companion. }
    caseLogApp: { $ref: '#/Link', description: The hosted module of the case log. }
    helpKitApp: { $ref: '#/Link', description: The hosted module of the help kit. }
    advancedInfo: { $ref: '#/AdvancedInfo' }
    serverTime: { $ref: 'common.yaml#/UnixMillis' }
    region: { $ref: '#/Region' }
    rights: { $ref: '#/Rights' }
    featureFlags: { $ref: '#/FeatureFlags' }
    brand: { $ref: '#/Brand' }
    allowedOrigins:
      type: array
      description: Origins, besides the console's own, that may send it messages and get the SSO token.
      items: { type: string }
    extensions:
      type: array
      description: The `x-extension` names that this platform offers.
      items: { type: string }
    offers: { $ref: '#/Offers' }
    prompts: { $ref: '#/Prompts' }
    customers:
      type: array
      description: The companies that a service provider may work for.
      items: { $ref: '#/Customer' }
    links: { $ref: '#/OutsideLinks' }
    modules: { type: array, items: { $ref: '#/HostedModule' } }
MenuEntry:
  type: object
  required: [id, title]
  properties: &entry
    id:
      type: integer
      description: One of `x-menu-ids`, such as 5 for the alert list. Parents have ids of their own.
    title: { type: string, description: The name to show when `l10n` has no translation. }
    l10n: { type: string, description: 'A translation key, such as `menu.workbench`.' }
    l10n_collapsed: { type: string, description: The translation key of a shorter name. }
    icon: { type: string, description: A Lucide icon's name in kebab case. }
    sidebar: { type: boolean, description: False for a page that is allowed but not listed. }
    role:
      type: string
      description: >-
        The user's access. A menu may leave it out everywhere. In one that gives roles, an entry
        without one is not listed, and a child without one does not allow its page.
    preview: { type: boolean }
    comingSoon: { type: boolean }
    pendo: { type: string, description: A stable name for product guides to point at. }
    link: { $ref: '#/Link', description: An outside page to open in a new window. }
MenuItem:
  type: object
  required: [id, title]
  properties:
    <<: *entry
    children: { type: array, items: { $ref: '#/MenuEntry' } }
Menu:
  type: object
  required: [data]
  properties:
    data: { type: array, items: { $ref: '#/MenuItem' } }
    preRelease:
      type: array
      description: >-
        Every pre-release feature. Searching needs `platform-data-query-preview`, unless `offers`
        rules out a company.
      items: { $ref: 'settings.yaml#/PreRelease' }
    previewFramework:
      type: object
      properties:
        preReleaseIds:
          type: array
          description: The menu keys that the company's opt-ins allow.
          items: { type: integer }
SessionStatus:
  type: object
  required: [isFoundation]
  properties:
    isFoundation: { type: boolean }
    timeoutLeft:
      type: object
      description: Absent when the company sets no timeout. A limit that is not set is absent.
      properties:
        idleTimeoutLeft: { type: integer, minimum: 0, description: In milliseconds. }
        sessionTimeoutLeft: { type: integer, minimum: 0, description: In milliseconds. }
