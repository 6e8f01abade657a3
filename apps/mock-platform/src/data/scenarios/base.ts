import { extensionNames } from '@parapet/api-contract/operations';
import type { PageId } from '../menu/pages';
import { feeds } from '../feeds';
import { notifications } from '../notifications';
import { previews } from '../previews';
import { HOUR } from '../time';
import { DEFAULT_SIMULATIONS } from './simulation-settings';
import type { Account, Scenario } from './types';

const account: Account = {
  userName: 'a.rivera@corp.example',
  displayName: 'Ana Rivera',
  email: 'a.rivera@corp.example',
  role: 'Security analyst',
  companyName: 'Halden Freight',
  companyId: '7c1f0a52-3b9e-4d68-9a41-5e2d8c6b1f07',
  customers: [],
  userType: 'root',
  view: 'ents',
  region: 'EU',
  isFoundation: true,
  isMigrated: true,
  showMSPTermsPopup: 0,
  validASRM: 1,
  timeZone: 'UTC',
  landingPage: 5 satisfies PageId,
  advancedFunction: false,
  showUpgradeToFoundationBanner: false,
  extensions: extensionNames,
  allowedOrigins: [],
  helpKitApp: '/ui/modules/example',
  brand: { enableCustomLogo: false },
  prompts: { mfa: 'none', migration: false, companion: false, creditAlert: false },
  rights: {
    console: 1,
    company: 1,
    account: 1,
    submitToSandbox: 1,
    asd: { view: 1, assets: 1 },
    ciso: { view: 1 },
    rigen: { setting: 1 },
    license: { view: 1, linkToCAS: 1 },
    dataPolicy: { view: 1, view_data_lineage: 1 },
    workbench: { view: 1, edit: 1 },
    sources: { view: 1, edit: 1 },
    rules: { view: 1, edit: 1 },
    productConnector: { view: 1 },
    roleManagement: { view: 1 },
    accountManagement: { view: 1, edit: 1 },
    singleSignOn: { view: 1 },
    apiKey: { view: 1 },
    auditLog: { view: 1 },
  },
  featureFlags: {
    'unified-policy': 1,
    'pattern-ring-deployment': 1,
    'endpoint-sensor-policies': 1,
    'endpoint-security-updates': 1,
    'identity-inventory-app': 1,
    'private-preview': 1,
    'closable-modals': 1,
    'sign-in-ui': 0,
    'hide-language': 0,
    'cyber-risk-enforcement': 0,
    'internal-test': 0,
  },
  links: {
    onlineHelp: '/ui/outside/help',
    serviceStatus: '/ui/outside/status',
    automationCenter: '/ui/outside/automation',
    vendorSite: '/ui/outside/vendor',
    emailProtection: '/ui/outside/email-protection',
    migration: '/ui/outside/migration',
    switchCompany: '/ui/bc/iam/switch-company',
    switchGroup: '/ui/bc/iam/switch-group',
    mfa: '/ui/bc/iam/mfa',
  },
};

/** What every scenario starts from. */
export const baseScenario: Scenario = {
  name: 'default',
  description: '',
  account,
  people: [
    { userName: 'm.keller@corp.example', displayName: 'Mara Keller', role: 'Incident responder' },
  ],
  // Long enough that moving the clock by a day signs nobody out.
  timeouts: { idleMs: 48 * HOUR, sessionMs: 168 * HOUR },
  menu: 'default',
  denyMenu: [],
  modules: [],
  previews,
  banners: { license: [], alerts: [], idp: false, promotion: false },
  notifications,
  notificationsReadAgoMs: HOUR,
  size: 'default',
  objects: [],
  sources: { files: [], feeds },
  simulations: DEFAULT_SIMULATIONS,
  rules: [],
  timeline: [],
  warnings: [],
};
