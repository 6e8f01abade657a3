import type { MenuId, RoutePath } from './table';

type Query = Record<string, string | number | boolean | readonly string[] | undefined>;
type Span = { from: number; to: number; key?: string };

/** "All logs" grows with an import, so a link within the console does not fix its ends. */
const during = (period?: Span) =>
  period?.key === 'all' ? {} : { from: period?.from, to: period?.to };

function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(
    given.flatMap(([name, values]) => [values].flat().map((value) => [name, String(value)])),
  );
  return given.length > 0 ? `${path}?${search}` : path;
}

const page = (path: RoutePath, query?: Query) => withQuery(path, query);

const below = (path: RoutePath, segments: string[], query?: Query) =>
  withQuery([path, ...segments.map(encodeURIComponent)].join('/'), query);

/** Links to the console's own pages. */
export const links = {
  home: () => page('/'),
  dashboard: () => page('/dashboard'),
  overview: () => page('/dashboard', { view: 'overview' }),
  creditSettings: () => page('/dashboard', { creditsettings: 1 }),
  riskConfiguration: () => withQuery('/app/ciso', { configData: 1 }),
  workbench: (filters?: Query) => page('/workbench', filters),
  queue: () => page('/workbench', { status: ['new', 'in_progress'], preview: 1 }),
  alert: (id: string) => below('/workbench', [id]),
  cases: (filters?: Query) => page('/app/acl/casemgm', filters),
  suggestedIncidents: (period?: Span) => below('/app/acl/case', ['suggestions'], during(period)),
  shiftSummary: () => below('/app/acl/case', ['shift']),
  case: (id: string, query?: Query) => below('/app/acl/case', [id], query),
  globalSearch: (keyword?: string, period?: Span) =>
    page('/app/global-search', { keyword, ...during(period) }),
  phraseSearch: (keyword: string, period?: Span) =>
    page('/app/global-search', { keyword, as: 'text', ...during(period) }),
  lookup: (period?: Span) => below('/app/global-search', ['lookup'], during(period)),
  hunt: (q?: string, period?: Span, view?: { by?: string[]; order?: 'asc' }) =>
    page('/app/threat-hunting', { q, ...view, ...during(period) }),
  processTree: (process: string) => below('/app/threat-hunting', ['process-tree'], { process }),
  rules: (filters?: Query) => page('/app/dm', filters),
  /** Another tab of the rules page. */
  rulesTab: (tab: string, query?: Query) => below('/app/dm', [tab], query),
  rule: (id: string) => below('/app/dm', ['rule', id]),
  newRule: (hunt?: { q: string }) => below('/app/dm', ['new'], hunt),

  asset: (assetType: 'device' | 'cloudAsset' | 'user', assetId: string, tab?: 'asset_profile') =>
    page('/app/asd', { assetType, assetId, tab }),
  device: (endpointGuid: string) => below('/app/sase', ['device', endpointGuid]),
  assets: () => page('/app/asd'),
  endpointInventory: (only?: { tagLabel: string; tagValue: string } | { networkGroup: string }) =>
    page('/app/endpoint-inventory', only),
  mobileInventory: (device?: { id: string; name: string }) =>
    page('/app/mobile/inventory', device && { did: device.id, odd: 1, ti: 0, dn: device.name }),
  intelligenceInsights: (name?: string) => page('/app/ti/intelligence_insights', { name }),
  /** A policy to edit, or the lineage of an edge or of one of its original files. */
  dataPolicy: (target?: {
    policyId?: string;
    edgeId?: string;
    entryId?: string;
    sourceId?: string;
  }) => page('/app/data-policy', target),
  emailPolicy: (policyId?: string) => page('/app/email-and-collaboration/policy', { policyId }),
  networkGroups: () =>
    below('/app/network-security', ['nac', 'network_resources', 'network_group_list']),
  tagManagement: () => page('/app/tag-management'),

  started: (from?: 3 | 5 | 6) => page('/users/started', { from }),
  about: () => page('/users/about'),
  accessDenied: (why?: { msg: 'router' | 'app_router'; currentMenuId?: MenuId }) =>
    page('/users/403', why),
  maintenance: () => page('/users/maintenance'),
  logout: () => page('/users/logout'),
  selfDiagnosis: () => page('/app/self-diagnosis'),
  helpKit: () => page('/app/help-kit'),

  sources: (filters?: Query) => page('/admin/sources', filters),
  timeZone: () => page('/admin/timezone'),
  platformDirectory: () => page('/admin/sitemap', { tab: 2 }),
  productInstances: (productId?: string) => page('/admin/product-instance', { productId }),
  productOnboarding: () => page('/admin/products', { onboarding: 1 }),
  automationCenter: () => page('/admin/automation_center'),
  enableCompanion: () => page('/admin/remote'),
  supportApprovals: () => page('/admin/remote/approval_list'),

  companyProfile: () => page('/app/bc/company/profile'),
  license: () => page('/app/bc/company/license'),
  credits: () => page('/app/bc/company/credit'),
  userPreferences: (account: { isFoundation?: boolean; isMigrated?: boolean }) =>
    account.isFoundation || account.isMigrated
      ? page('/app/iam2/users_preference')
      : page('/app/bc/iam/users_preference'),
  roles: () => page('/app/iam2/role'),
  accounts: () => page('/app/iam2/account'),
  mfaSettings: () => page('/app/iam2/account', { openMfaDrawer: true }),
  singleSignOn: () => page('/app/iam2/idp'),
  apiKeys: () => page('/app/iam2/apikey'),
};

/**
 * Marks a link that names no customer as being about the user's own company. Unmarked, it would
 * stay with the customer that a provider is working for.
 */
export function atOwnCompany(link: string): string {
  const { pathname, searchParams, hash } = new URL(link, 'http://localhost');
  if (!searchParams.has('customer')) searchParams.set('customer', '');
  return `${pathname}?${searchParams}${hash}`;
}

/** Pages of the platform that lie outside the router: load them with `location` or in a frame. */
export const outsideLinks = {
  signIn: (RelayState: string, { reauth = false } = {}) =>
    withQuery('/saml/ssoLogin', { _t: 2, RelayState, reauth: reauth || undefined }),
  signOut: () => '/saml/ssoLogout',
  loggedOut: (reason?: 'legalModal') => withQuery('/logout.html', { t: reason }),
  info: (status: number, trace?: string) =>
    withQuery('/info.html#/', { error_code: status, trace }),
  contactSupport: () => '/ui/bc/iam/contact-support',
  archivalSearch: () => '/ui/ase/archivalSearch',
};
