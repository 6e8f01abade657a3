import { HttpError } from '@parapet/platform-server/errors';
import type { HandlerGroup } from './types';

const refusal = (status: number) => (what: string) => (): never => {
  throw new HttpError(status, status, `This platform has only logs, and no ${what}.`);
};

const unknown = refusal(404);
/** For an operation that has no 404 in the contract. */
const refused = refusal(403);

/** The core operations that logs cannot answer. `offers` keeps the console from calling them. */
export const notOfferedHandlers = {
  getEmail: unknown('email messages'),
  getMobileDevice: unknown('mobile devices'),
  listMobileDevices: () => ({ items: [], total: 0 }),
  getContainer: unknown('containers'),
  getCloudAsset: unknown('cloud assets'),
  getThreatInsight: unknown('threat intelligence'),
  getSandboxResult: () => ({ status: 'notFound' }),

  listAssets: refused('risk scores'),
  getAssetRisk: unknown('risk scores'),
  getWorkbenchAssetRisk: unknown('risk scores'),
  getDeviceProfiles: unknown('identity provider'),
  getUserProfiles: unknown('identity provider'),
  queryAssetTags: unknown('tags'),
  searchIpsRules: () => ({ items: [], total: 0 }),

  getLineageNodes: unknown('data lineage'),
  getLineageEntries: unknown('data lineage'),
  getObjectGroup: unknown('data lineage'),

  getNetworkSimulationStatus: () => ({ data: {} }),
  getSimulationDevices: refused('scripted simulations'),
  getDownloadUrls: refused('scripted simulations'),
  triggerNetworkSimulation: refused('scripted simulations'),
  triggerSignInSimulation: refused('scripted simulations'),
  triggerAnomalySimulation: refused('scripted simulations'),
  triggerThreatActorSimulation: refused('scripted simulations'),

  getPreRelease: unknown('pre-release features'),
  setPreReleaseOptIn: unknown('pre-release features'),
  enableAdvancedFunction: refused('generative AI functions'),
  acceptTerms: refused('terms to accept'),
  hideUpgradeBanner: unknown('upgrade'),
  getUpgradeUrl: refused('upgrade'),
  getMfaPolicy: refused('second factors'),
  saveMfaPolicy: refused('second factors'),
  getSsoStatus: () => ({}),
  createSsoToken: refused('role console'),
  getSsoUrl: refused('role console'),

  submitSupportCase: refused('support desk'),
  getPartner: unknown('partners'),
} satisfies HandlerGroup;
