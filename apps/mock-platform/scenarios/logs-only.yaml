version: 1
description: Offers only what the log platform does, with no company, agents or sandbox.
account:
  landingPage: 8761
  opensOnLogs: true
  validASRM: 0
  helpKitApp: null
  extensions:
    [
      alerts,
      triage,
      events,
      cases,
      exceptions,
      hunting,
      rules,
      sources,
      feeds,
      overview,
      search,
      lookup,
      inventory,
      auditLog,
      settings,
      accounts,
      access,
      team,
      simulationRuns,
      markerSimulation,
    ]
  offers:
    objectKinds: [host, user, process, file, ip, domain, url]
    notifications: true
    mfa: false
  rights:
    company: 0
    submitToSandbox: 0
    asd: { view: 0, assets: 0 }
    rigen: { setting: 0 }
    license: { view: 0, linkToCAS: 0 }
    dataPolicy: { view: 0, view_data_lineage: 0 }
    sources: { view: 1, edit: 1 }
    productConnector: { view: 0 }
  featureFlags:
    unified-policy: 0
    pattern-ring-deployment: 0
    endpoint-sensor-policies: 0
    endpoint-security-updates: 0
    identity-inventory-app: 0
    private-preview: 0
    closable-modals: 0
  links:
    onlineHelp: null
    serviceStatus: null
    automationCenter: null
    vendorSite: null
    emailProtection: null
    migration: null
    switchCompany: null
    switchGroup: null
    mfa: null
timeouts: { idleMs: null, sessionMs: null }
notifications: []
previews:
  platform-data-query-preview: null
  attack-path-preview: null
  ai-companion-preview: null
menu:
  - { id: 8761, title: Dashboard, l10n: menu.dashboard, icon: layout-dashboard, role: view }
  - { id: 5, title: Workbench, l10n: menu.workbench, icon: crosshair, role: view }
  - { id: 892, title: Cases, l10n: menu.cases, icon: folder-open, role: view }
  - { id: 871, title: Threat hunting, l10n: menu.threatHunting, icon: binoculars, role: view }
  - { id: 86, title: Search, l10n: menu.search, icon: search, role: view }
  - { id: 85, title: Endpoint inventory, l10n: menu.endpointInventory, icon: monitor, role: view }
  - { id: 2, title: Rules, l10n: menu.rules, icon: shield-check, role: view }
  - { id: 610, title: Sources, l10n: menu.sources, icon: file-stack, role: view }
  - id: 9006
    title: Administration
    l10n: menu.administration
    icon: settings
    role: view
    children:
      - { id: 8911, title: Accounts, l10n: menu.accounts, role: view }
      - { id: 8910, title: Roles, l10n: menu.roles, role: view }
      - { id: 8913, title: Identity providers, l10n: menu.identityProviders, role: view }
      - { id: 8912, title: API keys, l10n: menu.apiKeys, role: view }
      - { id: 601, title: Audit log, l10n: menu.auditLog, role: view }
      - { id: 67, title: Time zone, l10n: menu.timeZone, role: view }
  - { id: 72, title: Get started, l10n: menu.getStarted, role: view, sidebar: false }
  - { id: 73, title: About, l10n: menu.about, role: view, sidebar: false }
  - { id: 604, title: Platform directory, l10n: menu.directory, role: view, sidebar: false }
  - { id: 888, title: Self diagnosis, l10n: menu.selfDiagnosis, role: view, sidebar: false }
  - { id: 8601, title: Search, l10n: menu.search, role: view, sidebar: false }
  - { id: 8914, title: Preferences, l10n: menu.preferences, role: view, sidebar: false }
