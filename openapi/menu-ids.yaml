# The `id` of a menu entry, and the page that it opens and allows. A parent takes any other id.
# Overview
- { id: 8761, path: /dashboard, title: Dashboard }
- { id: 1, path: /securityposture, title: Security posture }
- { id: 874, path: /app/reports, title: Reports }
- { id: 8960, path: /app/companion, title: AI companion }
# Detection and response
- { id: 5, path: /workbench, title: Workbench }
- { id: 8961, path: /app/alert-list, title: Alert list }
- { id: 8601, path: /app/global-search, title: Search }
- { id: 86, path: /app/search, title: Event search }
- { id: 2, path: /app/dm, title: Detection models }
- { id: 83, path: /app/response, title: Response management }
- { id: 84, path: /app/mxdr, title: Managed detection and response }
- { id: 871, path: /app/threat-hunting, title: Threat hunting }
- { id: 877, path: /app/targeted-attack-detection, title: Targeted attack detection }
- { id: 889, path: /app/incident-response, title: Incident response }
- { id: 892, path: /app/acl/casemgm, title: Case management }
- { id: 885, path: /app/workflow-automation-eco, title: Workflow automation }
- { id: 886, path: /app/wae-tpi, title: Workflow integrations }
# Risk and exposure
- { id: 8762, path: /app/asd, title: Asset discovery }
- { id: 879, path: /app/asm, title: Attack surface }
- { id: 876, path: /app/sase, title: Risk insights }
- { id: 8791, path: /app/piv, title: Posture insights }
- { id: 8792, path: /app/ssp, title: Security playbooks }
- { id: 8821, path: /app/saa/simulation, title: Awareness simulations }
- { id: 8822, path: /app/saa, title: Security awareness }
- {
    id: 8823,
    path: /app/vulnerability-risk-management/vulnerability-overview,
    title: Vulnerability overview,
  }
- {
    id: 8824,
    path: /app/vulnerability-risk-management/network-vulnerability-scanner,
    title: Network vulnerability scanner,
  }
- { id: 1000, path: /app/compliance-configuration, title: Compliance configuration }
- { id: 1007, path: /app/crq, title: Cyber risk quantification }
- { id: 1002, path: /app/attack-path-analysis, title: Attack path analysis }
# Threat intelligence
- { id: 30, path: /app/ti/intelligence_insights, title: Intelligence insights }
- { id: 31, path: /app/ti/udso, title: Suspicious objects }
- { id: 32, path: /app/ti/intelligence, title: Intelligence reports }
- { id: 33, path: /app/ti/sandbox, title: Sandbox analysis }
- { id: 36, path: /app/ti/integration, title: Intelligence integrations }
- { id: 80001, path: /app/ti/integration/feed_list, title: Intelligence feeds }
- { id: 80002, path: /app/ti/integration/misp, title: MISP integration }
- { id: 34, path: /app/tpc/syslog, title: Syslog connector }
- { id: 35, path: /app/tpc/hec, title: HTTP event collector }
- { id: 37, path: /app/tpc/secops, title: SecOps connector }
- { id: 38, path: /app/tpc/nozomi, title: Nozomi connector }
# Endpoints
- { id: 85, path: /app/endpoint-inventory, title: Endpoint inventory }
- { id: 860, path: /app/ves-inventory, title: Protected endpoints }
- { id: 861, path: /app/security-updates, title: Security updates }
- { id: 862, path: /app/sensor-policy, title: Sensor policies }
- { id: 863, path: /app/policy-resources, title: Policy resources }
- { id: 864, path: /app/endpoint-event-viewer, title: Endpoint events }
- { id: 1006, path: /app/endpoint-monitoring, title: Endpoint monitoring }
- { id: 901, path: /app/epp/workload-protection, title: Workload protection }
- { id: 902, path: /app/epp/endpoint-protection, title: Endpoint protection }
- { id: 1101, path: /app/policy/endpoint, title: Endpoint policies }
- { id: 1005, path: /app/third-party-endpoint-protection, title: Third-party endpoint protection }
# Mobile
- { id: 8701, path: /app/mobile/inventory, title: Mobile inventory }
- { id: 8702, path: /app/mobile/detection-logs, title: Mobile detection logs }
- { id: 8703, path: /app/mobile/policy, title: Mobile policies }
- { id: 8706, path: /app/mobile/risky-mobile-apps, title: Risky mobile apps }
- { id: 8707, path: /app/mobile/compliance-policies, title: Compliance policies }
- { id: 8708, path: /app/mobile/security-policies, title: Security policies }
- { id: 8709, path: /app/mobile/managed-apps, title: Managed apps }
- { id: 8700, path: /app/mobile, title: Mobile security }
# Email
- { id: 8722, path: /app/email/account, title: Email accounts }
- { id: 8723, path: /app/email/sensor, title: Email sensor }
- { id: 8725, path: /app/email/simulation, title: Phishing simulations }
- { id: 8727, path: /app/email/policy-resources, title: Email policy resources }
- { id: 8724, path: /app/email/cas, title: Cloud app security }
# Email and collaboration
- { id: 8940, path: /app/email-and-collaboration/welcome, title: Collaboration welcome }
- { id: 8941, path: /app/email-and-collaboration/dashboard, title: Collaboration dashboard }
- { id: 8942, path: /app/email-and-collaboration/policy, title: Collaboration policies }
- { id: 8943, path: /app/email-and-collaboration/log, title: Collaboration logs }
- { id: 8944, path: /app/email-and-collaboration/quarantine, title: Collaboration quarantine }
- { id: 8945, path: /app/email-and-collaboration/report, title: Collaboration reports }
- {
    id: 8946,
    path: /app/email-and-collaboration/administrator,
    title: Collaboration administration,
  }
# Email gateway
- { id: 8950, path: /app/email-gateway/welcome, title: Gateway welcome }
- { id: 8951, path: /app/email-gateway/dashboard, title: Gateway dashboard }
- { id: 8952, path: /app/email-gateway/domains, title: Gateway domains }
- { id: 8953, path: /app/email-gateway/inbound-protection, title: Inbound protection }
- { id: 8954, path: /app/email-gateway/outbound-protection, title: Outbound protection }
- { id: 8955, path: /app/email-gateway/quarantine, title: Gateway quarantine }
- { id: 8956, path: /app/email-gateway/logs, title: Gateway logs }
- { id: 8957, path: /app/email-gateway/reports, title: Gateway reports }
- { id: 8958, path: /app/email-gateway/administration, title: Gateway administration }
# Network
- { id: 875, path: /app/network-security/ni, title: Network inventory }
- { id: 896, path: /app/network-security/nac/monitoring_scanning, title: Monitoring and scanning }
- { id: 898, path: /app/network-security/nac/network_resources, title: Network resources }
- { id: 895, path: /app/network-security/network-overview, title: Network overview }
- { id: 887, path: /app/network-security/ipc, title: Intrusion prevention }
- { id: 8750, path: /app/network-security, title: Network security }
- { id: 878, path: /app/service-gateway, title: Service gateway }
- { id: 880, path: /app/service-gateway2, title: Service gateway management }
# Zero trust
- { id: 801, path: /app/zero/overview, title: Secure access overview }
- { id: 802, path: /app/zero/rules, title: Access rules }
- { id: 806, path: /app/zero/rule-objects, title: Rule objects }
- { id: 803, path: /app/zero/logs, title: Access logs }
- { id: 804, path: /app/zero/ingress, title: Private access }
- { id: 808, path: /app/zero/iam, title: Access identities }
- { id: 809, path: /app/zero/endpoints, title: Access endpoints }
- { id: 805, path: /app/sig/ias, title: Internet access }
- { id: 807, path: /app/sig/notification, title: Access notifications }
- { id: 884, path: /app/sig, title: Internet gateway }
# Cloud
- { id: 8959, path: /app/server-cloud/container-inventory, title: Container inventory }
- { id: 706, path: /app/server-cloud/cloud-account-management, title: Cloud accounts }
- {
    id: 707,
    path: /app/cloud-posture/misconfiguration-compliance,
    title: Misconfiguration and compliance,
  }
- { id: 708, path: /app/cloud-posture/rule-setting-profiles, title: Rule profiles }
- { id: 709, path: /app/cloud-posture/template-scanner, title: Template scanner }
- { id: 710, path: /app/cloud-posture/preferences, title: Cloud posture preferences }
- { id: 711, path: /app/cloud-posture/cloud-overview, title: Cloud overview }
- { id: 8959, path: /app/container-security, title: Container security }
- { id: 721, path: /app/file-security, title: File security }
- { id: 1001, path: /app/code-security, title: Code security }
- { id: 1008, path: /app/ai-scanner-guard, title: AI application security }
# Data security
- { id: 88, path: /app/ddr, title: Data detection and response }
- { id: 897, path: /app/data-posture, title: Data posture }
- { id: 899, path: /app/data-inventory, title: Data inventory }
- { id: 900, path: /app/data-policy, title: Data policy }
- { id: 903, path: /app/sensitive-data-classification, title: Sensitive data classification }
- { id: 1004, path: /app/dsr, title: Data sources and retention }
# Identity and access
- { id: 893, path: /app/identity-posture2, title: Identity overview }
- { id: 8930, path: /app/identity-posture, title: Identity posture }
- { id: 8931, path: /app/identity-inventory, title: Identity inventory }
- { id: 883, path: /app/directory, title: Directory }
- { id: 8910, path: /app/iam2/role, title: Role management }
- { id: 8911, path: /app/iam2/account, title: Account management }
- { id: 8912, path: /app/iam2/apikey, title: API keys }
- { id: 8913, path: /app/iam2/idp, title: Single sign-on }
- { id: 8914, path: /app/iam2/users_preference, title: User preferences }
- { id: 8915, path: /app/iam2/domain-verification, title: Domain verification }
- { id: 8916, path: /app/iam2/layer, title: Organisation layers }
- { id: 8917, path: /app/iam2/asset-group-management, title: Asset groups }
# Business console
- { id: 8730, path: /app/bc/iam/sso, title: Single sign-on (legacy) }
- { id: 8731, path: /app/bc/iam/accounts, title: User accounts (legacy) }
- { id: 8732, path: /app/bc/iam/role, title: User roles (legacy) }
- { id: 8734, path: /app/bc/iam/users_preference, title: User preferences }
- { id: 8733, path: /app/bc/company/license, title: Licence }
- { id: 8736, path: /app/bc/company/credit, title: Credits }
- { id: 8737, path: /app/bc/company/profile, title: Company profile }
- { id: 8735, path: /app/bc, title: Business console }
# Service providers
- { id: 41, path: /app/customer-management/customer-overview, title: Customer overview }
- { id: 42, path: /app/customer-management/remote-management, title: Remote management }
- { id: 43, path: /app/customer-management/license-management-platform, title: Licence management }
- { id: 44, path: /app/usage-billing/usage-report, title: Usage report }
- {
    id: 1012,
    path: /app/solution-template/endpoint-policy-template,
    title: Endpoint policy templates,
  }
- {
    id: 1009,
    path: /app/solution-template/endpoint-policy-settings,
    title: Endpoint policy settings,
  }
- { id: 1010, path: /app/solution-template/notification-templates, title: Notification templates }
- {
    id: 1011,
    path: /app/solution-template/endpoint-policy-resources,
    title: Endpoint policy resources,
  }
- { id: 45, path: /app/security-functions/endpoint-inventory, title: Customer endpoints }
# Administration
- { id: 601, path: /admin/log, title: Audit logs }
- { id: 610, path: /admin/sources, title: Sources }
- { id: 602, path: /admin/remote, title: Remote support }
- { id: 602, path: /admin/remote/approval_list, title: Remote support approvals }
- { id: 603, path: /admin/third-party-integration, title: Third-party integrations }
- { id: 65, path: /admin/products, title: Product connectors }
- { id: 68, path: /admin/product-instance, title: Product instances }
- { id: 661, path: /admin/tp, title: Network sensor connector }
- { id: 74, path: /admin/automation_center, title: Automation center }
- { id: 604, path: /admin/sitemap, title: Platform directory }
- { id: 66, path: /admin/notification, title: Notification settings }
- { id: 67, path: /admin/timezone, title: Time zone }
- { id: 1003, path: /app/tag-management, title: Tag management }
# Help and account
- { id: 72, path: /users/started, title: Get started }
- { id: 73, path: /users/about, title: About }
- { id: 75, path: /users/403, title: Access denied }
- { id: 76, path: /users/maintenance, title: Maintenance }
- { id: 77, path: /users/logout, title: Sign out }
- { id: 888, path: /app/self-diagnosis, title: Self diagnosis }
- { id: 890, path: /app/help-kit, title: Help kit }
# Actions, which have no page
- { id: 881, title: Ask the companion }
- { id: 8751, title: Role console }
