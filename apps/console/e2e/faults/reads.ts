import { ABOUT, drawerOf, HUNT, RULE, press, processTree } from './steps';

/** The browser downloads the archive, and the script reports its own run. */
export const NOT_CALLED_BY_THE_CONSOLE = ['downloadDemoArchive', 'reportSimulationRun'];

const simulator = (slide) => `${ABOUT}?simulator=${slide}`;

const preRelease = {
  scenario: 'pre-releases',
  at: '/admin/sitemap?tab=3',
  act: (page) =>
    page
      .getByRole('row', { name: /^Long retention/ })
      .getByRole('button')
      .click(),
};

/** For each operation that reads: where the console calls it, and after which steps. */
export const READS = {
  getAuth: { at: ABOUT },
  getMenu: { at: ABOUT },
  getSession: { at: ABOUT, quiet: true, logs: /session could not be read/ },
  getBanners: { at: ABOUT, quiet: true },
  getPromotion: { scenario: 'promotion', at: ABOUT, quiet: true },
  getNotificationCounts: { at: ABOUT, quiet: true },
  listNotifications: { at: ABOUT, act: (page) => press(page, /^Notifications/) },
  getLandingPage: { at: '/', quiet: true },
  getPartner: { scenario: 'partner', at: ABOUT, act: (page) => press(page, 'Partner') },

  huntEvents: { at: HUNT, waits: true },
  countEvents: { at: `${HUNT}?by=host.name`, waits: true },
  getProcessLineage: { at: processTree },
  listProcessChildren: { at: processTree },
  listProcessActivity: { at: processTree },
  listRules: { at: '/app/dm' },
  getRuleMatrix: { at: '/app/dm/blind-spots' },
  getRule: { at: RULE },
  checkRule: { at: RULE },
  tryRule: { at: RULE, act: (page) => press(page, 'Try on stored events'), waits: true },
  explainRule: { at: '/workbench/WB-9001', act: (page) => press(page, 'Why it fired') },
  getHuntAsRule: { at: '/app/dm/new?q=powershell' },
  listEventFields: { at: HUNT },
  listSavedHunts: { at: HUNT, act: (page) => press(page, 'Saved hunts') },

  listSuggestedIncidents: { at: '/app/acl/case/suggestions' },
  getShiftSummary: { at: '/app/acl/case/shift' },
  getCaseReport: { at: '/app/acl/case/CASE-3', act: (page) => press(page, 'Report') },

  search: { at: '/app/search' },
  listAlerts: { at: '/workbench' },
  getAlertHistogram: { at: '/workbench' },
  listAlertOwners: { at: '/workbench/WB-9001', quiet: true },
  listAlertGroups: { at: '/workbench?by=rule' },
  listAlertFields: {
    at: '/workbench',
    act: (page) => page.getByRole('combobox', { name: 'Filter alerts' }).click(),
    quiet: true,
  },
  getAlertHistory: { at: '/workbench/WB-9001' },
  getAlert: { at: '/workbench/WB-9001' },
  listAlertEvents: {
    async at(world) {
      const { items } = await world.call('GET', '/ui/ext/v1/alerts?keyword=brute');
      return `/workbench/${items[0].id}?page=3`;
    },
  },
  getEvent: {
    at: `${ABOUT}?event=WB-9001.4.0`,
    act: (page) => page.getByRole('dialog', { name: 'Event record' }).waitFor(),
  },

  getObjectSummary: { at: drawerOf('host') },
  getObjectEvidence: { scenario: 'logs-only', at: drawerOf('host') },
  listObjectEvents: { at: drawerOf('host', { tab: 'activity' }) },
  searchEventText: { at: '/app/search?keyword=powershell&in=events' },
  getHost: { at: drawerOf('host', { tab: 'basic' }) },
  getLegacyEndpoint: { at: drawerOf('host', { view: 'legacy' }) },
  getAssetRisk: { at: drawerOf('host') },
  getWorkbenchAssetRisk: { at: drawerOf('host', { workbench: 'WB-9001' }) },
  getDeviceProfiles: { at: drawerOf('host', { tab: 'identity' }) },
  queryAssetTags: { at: drawerOf('host', { tab: 'tags' }) },
  listTags: {
    at: drawerOf('host', { tab: 'tags' }),
    act: (page) => press(page, 'Edit'),
    quiet: true,
  },
  searchIpsRules: {
    at: drawerOf('host', { tab: 'policy' }, 'k8s-node-03'),
    act: (page) => press(page, /\d+ rules/),
  },
  getEmail: { at: drawerOf('email') },
  getFile: { at: drawerOf('file') },
  getArtifactAnalysis: { at: drawerOf('process') },
  getHexSample: {
    at: drawerOf('file', { tab: 'capability' }),
    act: (page) => press(page, 'Show a longer sample'),
  },
  getSandboxResult: { at: drawerOf('file', { tab: 'sandbox' }) },
  getExternalReport: { at: drawerOf('file', { tab: 'external' }) },
  getLineageNodes: { at: drawerOf('file', { tab: 'sensitive' }, 'payroll-q4.xlsx') },
  getLineageEntries: {
    at: drawerOf('file', { tab: 'sensitive' }, 'payroll-q4.xlsx'),
    act: (page) => page.getByText('Original file names').click(),
  },
  getUrl: { at: drawerOf('url') },
  getDomain: { at: drawerOf('domain') },
  getIp: { at: drawerOf('ip') },
  getMobileDevice: { at: drawerOf('mobile') },
  getContainer: { at: drawerOf('container') },
  getCloudAsset: { at: drawerOf('cloud', { tab: 'basic' }) },
  getUserAccount: { at: drawerOf('user') },
  getUserProfiles: { at: drawerOf('user', { tab: 'identity' }) },
  getThreatInsight: { at: drawerOf('threat') },
  getObjectGroup: { at: drawerOf('group') },

  getRiskOverview: { at: '/dashboard' },
  listRiskyAssets: { at: '/dashboard' },
  getRiskSettings: { at: '/dashboard?configData=1' },
  listAccounts: { at: '/app/iam2/account' },
  getMfaPolicy: { at: '/app/iam2/account?openMfaDrawer=true' },
  getRemoteSupport: { at: '/admin/remote' },
  listSupportRequests: { at: '/admin/remote/approval_list' },
  listAuditLog: { at: '/admin/log' },
  listProducts: { at: '/admin/products' },
  listProductInstances: { at: '/admin/product-instance' },
  getCompany: { at: '/app/bc/company/profile' },
  listLicences: { at: '/app/bc/company/license' },
  listCreditUsage: { at: '/app/bc/company/credit' },
  listRoles: { at: '/app/iam2/role' },
  listIdentityProviders: { at: '/app/iam2/idp' },
  listApiKeys: { at: '/app/iam2/apikey' },
  listEndpoints: { at: '/app/endpoint-inventory' },
  listMobileDevices: { at: '/app/mobile/inventory' },
  listAssets: { at: '/app/asd' },
  listInsights: { at: '/app/ti/intelligence_insights' },
  listNetworkGroups: { at: '/app/network-security/nac/network_resources' },
  listTagValues: { at: '/app/tag-management' },
  listDataPolicies: { at: '/app/data-policy' },
  getDataPolicy: { at: '/app/data-policy?policyId=dp-1001' },
  getDataLineage: { at: '/app/data-policy?edgeId=edge-1' },
  listEmailPolicies: { at: '/app/email-and-collaboration/policy' },
  getEmailPolicy: { at: '/app/email-and-collaboration/policy?policyId=atp-standard' },
  listSources: { at: '/admin/sources' },
  getFeeds: { at: '/admin/sources' },
  getCoverage: { at: '/admin/sources' },
  getOverview: { at: '/dashboard?view=overview' },
  getLookup: { at: '/app/global-search/lookup?list=1' },
  getPreRelease: preRelease,
  getPreReleaseHtml: preRelease,

  getDownloadUrls: { at: simulator(0) },
  listSimulationRuns: { at: simulator(3), quiet: true },
  listSimulationClusters: { at: simulator(4) },
  getSimulationDevices: { at: simulator(5) },
  getSensorTestUrl: { at: simulator('1&simulator.page=2') },
  getNetworkSimulationStatus: { at: simulator('1&simulator.page=5') },
};
