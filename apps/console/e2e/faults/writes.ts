import { paste } from '../support/indicators';
import { pick } from '../support/select';
import { pickFiles, SOURCES } from '../support/sources';
import { ABOUT, choose, drawerOf, HUNT, RULE, press, submit } from './steps';
import { TEAM_WRITES } from './team';

/** Presses these buttons in turn. */
const pressing =
  (...names) =>
  async (page) => {
    for (const name of names) await press(page, name);
  };

const simulation = (slide, choices = []) => ({
  at: `${ABOUT}?simulator=${slide}`,
  async act(page) {
    for (const name of choices) await pick(page, name, 0);
    await press(page, 'Run simulation');
  },
});

const switching = (at, name, ...buttons) => ({
  at,
  async act(page) {
    await page.getByRole('switch', { name }).click();
    await pressing(...buttons)(page);
  },
});

const NETWORK_GROUPS = '/app/network-security/nac/network_resources';
const roleConsole = { at: ABOUT, act: pressing('Identity and access', /^Role console/) };

/** For each operation behind a button: the steps to it. They give the field that was typed in. */
export const WRITES = {
  exportEvents: {
    at: HUNT,
    waits: true,
    async act(page) {
      await press(page, 'Export');
      await page.getByRole('menuitem', { name: 'JSON lines' }).click();
    },
  },
  saveHunt: {
    at: HUNT,
    async act(page) {
      await press(page, 'Save hunt');
      return submit(page, /^Name/, 'Rare programs', 'Save');
    },
  },
  addRule: { at: '/app/dm/new', act: pressing('Save') },
  saveRule: { at: RULE, act: pressing('Save') },
  removeRule: { at: '/app/dm/new', act: pressing('Save', /^Remove Whoami/, 'Remove') },
  switchRules: { at: RULE, act: (page) => page.getByRole('switch', { name: 'On' }).click() },
  acceptIncident: {
    at: '/app/acl/case/suggestions',
    act: (page) => page.getByRole('button', { name: 'Make a case' }).first().click(),
  },
  removeSavedHunt: { at: HUNT, act: pressing('Saved hunts', /^Remove PowerShell/, 'Remove') },
  reportActivity: {
    at: ABOUT,
    quiet: true,
    async act(page, world) {
      await page.getByRole('heading', { level: 1 }).click();
      await world.advance(5_000);
      await page.keyboard.press('Shift');
    },
  },
  dismissBanner: { scenario: 'licence-banners', at: ABOUT, act: pressing('Dismiss') },
  hideBanner: {
    scenario: 'licence-banners',
    at: ABOUT,
    act: pressing('Previous banner', "Don't show again"),
  },
  hideUpgradeBanner: {
    scenario: 'upgrade',
    at: ABOUT,
    act: pressing('Close banner', 'Stop showing'),
  },
  getUpgradeUrl: {
    scenario: 'upgrade',
    at: ABOUT,
    async act(page) {
      await pressing('Upgrade', 'Agree')(page);
      await page.getByRole('checkbox', { name: /I understand/ }).press('Space');
      await press(page, 'Start update');
    },
  },
  getSsoStatus: roleConsole,
  createSsoToken: roleConsole,
  getSsoUrl: roleConsole,
  setPreReleaseOptIn: {
    scenario: 'search-not-opted-in',
    at: '/app/global-search',
    act: pressing('Turn on search', 'Opt in'),
  },
  submitSupportCase: {
    at: ABOUT,
    async act(page) {
      await choose(page, 'Help', 'Contact us');
      await page.getByLabel('Phone number').fill('555 0100');
      await pick(page, 'Case type', 'Suspected threat');
      await pick(page, 'Severity', 'High');
      return submit(page, 'Description', 'A sensor stopped.', 'Send');
    },
  },
  saveLanguage: {
    at: ABOUT,
    async act(page) {
      await choose(page, 'User menu', 'Language settings');
      await page.getByRole('radio', { name: 'Deutsch' }).check();
      await press(page, 'Save');
    },
  },
  saveTimeZone: {
    at: '/admin/timezone',
    async act(page) {
      await pick(page, 'Time zone', 'Tokyo, Asia');
      await press(page, 'Save');
      return page.getByRole('combobox', { name: 'Time zone' });
    },
  },
  saveLandingPage: {
    at: '/app/iam2/users_preference',
    async act(page) {
      await pick(page, 'Landing page', 'Dashboard');
      await press(page, 'Save');
    },
  },

  triageAlerts: { at: '/workbench?preview=1', act: pressing('Benign') },
  undoTriage: { at: '/workbench?preview=1', act: pressing('Benign', 'Undo') },
  resolveAlertSelection: {
    at: '/workbench?by=rule',
    async act(page) {
      await page.getByRole('checkbox').first().check();
      await press(page, 'Add to a case');
      await page.getByRole('radio', { name: /^Stolen session/ }).check();
      await press(page, 'Add');
    },
  },
  updateAlert: {
    at: '/workbench/WB-9002',
    act: async (page) => void (await pick(page, 'Status', 'Closed')),
  },
  addAlertNote: {
    at: '/workbench/WB-9002',
    act: (page) => submit(page, 'New note', 'Reset it.', 'Add note'),
  },
  setAssetTags: {
    at: drawerOf('host', { tab: 'tags' }),
    async act(page) {
      await press(page, 'Edit');
      return submit(page, /^Value/, 'Hamburg', 'Save');
    },
  },
  submitToSandbox: {
    at: `${ABOUT}?open=url:https://example.com/new&open.1.tab=sandbox`,
    act: pressing('Submit to sandbox'),
  },

  lookUpIndicators: { at: ABOUT, act: (page) => paste(page, '203.0.113.48\ncdn-sync.example') },

  acceptTerms: {
    scenario: 'terms',
    at: ABOUT,
    async act(page) {
      await page.getByRole('region', { name: 'Terms' }).press('End');
      await press(page, 'Accept');
    },
  },
  enableAdvancedFunction: {
    scenario: 'hosted-modules',
    at: '/app/reports',
    async act(page) {
      await press(page.getByRole('main').frameLocator('iframe'), 'Opt in to a pre-release feature');
      await page.getByRole('region', { name: 'Terms' }).press('End');
      await press(page, 'Opt in');
    },
  },
  ...TEAM_WRITES,
  saveMfaPolicy: switching('/app/iam2/account?openMfaDrawer=true', 'Require MFA', 'Save'),
  saveRiskSettings: switching('/dashboard?configData=1', 'Hosts', 'Save'),
  saveRemoteSupport: switching('/admin/remote', 'Allow requests for remote access'),
  decideSupportRequest: { at: '/admin/remote/approval_list', act: pressing('Approve') },
  saveCompanyContact: {
    at: '/app/bc/company/profile',
    act: (page) => submit(page, /name/i, 'Front desk', 'Save'),
  },
  saveDataPolicy: {
    at: '/app/data-policy?policyId=dp-1001',
    act: (page) => submit(page, /^Name/, 'Cards', 'Save'),
  },
  saveEmailPolicy: {
    at: '/app/email-and-collaboration/policy?policyId=atp-standard',
    async act(page) {
      await page.getByRole('checkbox', { name: 'Active content' }).click();
      await press(page, 'Save');
    },
  },
  connectProduct: {
    at: '/admin/products?onboarding=1',
    async act(page) {
      await pick(page, 'Product', 'Network sensor');
      return submit(page, 'Instance name', 'vns-lab-03', 'Save');
    },
  },
  addNetworkGroup: {
    at: NETWORK_GROUPS,
    async act(page) {
      await press(page, 'Add a group');
      await page.getByRole('textbox', { name: 'Name' }).fill('Finance floor');
      return submit(page, /^Address ranges/, '10.20.4.0/24', 'Save');
    },
  },
  saveNetworkGroup: {
    at: NETWORK_GROUPS,
    async act(page) {
      await press(page, 'Edit Offices');
      return submit(page, /^Address ranges/, '10.20.4.0/24', 'Save');
    },
  },
  removeNetworkGroup: { at: NETWORK_GROUPS, act: pressing(/^Remove ./, 'Remove') },
  // An upload has no time limit, so one that hangs is still being sent.
  uploadSource: { at: SOURCES, quiet: true, act: (page) => pickFiles(page, 'Security.evtx') },
  updateFeed: {
    at: SOURCES,
    async act(page) {
      await press(page, /: change when .+ counts as silent$/);
      await pick(page, 'Silent after', 'Never');
      await press(page, 'Save');
    },
  },
  removeSource: { at: SOURCES, act: pressing(/^Remove ./, 'Remove') },
  addTagValue: {
    at: '/app/tag-management',
    async act(page) {
      await press(page, /^Add/);
      await page
        .getByRole('dialog')
        .getByLabel(/^Label/)
        .fill('Site');
      return submit(page, /^Value/, 'Hamburg', 'Save');
    },
  },
  removeTagValue: { at: '/app/tag-management', act: pressing(/^Remove ./, 'Remove') },

  triggerSignInSimulation: simulation(3),
  startMarkerSimulation: { ...simulation(1), scenario: 'logs-only' },
  triggerContainerSimulation: simulation(4, ['Cluster']),
  triggerAnomalySimulation: simulation(5, ['Appliance']),
  triggerThreatActorSimulation: simulation(6, ['Appliance']),
  triggerNetworkSimulation: simulation('1&simulator.page=5'),
};
