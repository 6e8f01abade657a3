version: 1
description: An auditor who can read alerts and objects, and change nothing.
account:
  userName: j.novak@corp.example
  email: j.novak@corp.example
  displayName: Jan Novak
  role: Read-only auditor
  userType: saml
  rights:
    console: 0
    company: 0
    submitToSandbox: 0
    asd: { assets: 0 }
    rigen: { setting: 0 }
    license: { view: 0, linkToCAS: 0 }
    dataPolicy: { view_data_lineage: 0 }
    workbench: { edit: 0 }
    sources: { edit: 0 }
    rules: { edit: 0 }
    productConnector: { view: 0 }
    roleManagement: { view: 0 }
    accountManagement: { view: 0, edit: 0 }
    singleSignOn: { view: 0 }
    apiKey: { view: 0 }
