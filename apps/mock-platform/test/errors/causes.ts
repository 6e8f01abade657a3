import { samples } from '../support/samples';

/** A cause gets a world and a request that would succeed. It gives the request that must fail. */
const changed = (part, fields) => (_, request) => ({
  ...request,
  [part]: { ...request[part], ...fields },
});
const inPath = (fields) => changed('path', fields);
const inQuery = (fields) => changed('query', fields);
const inBody = (fields) => changed('body', fields);

const NONE = 'no-such-id';
const SHA1 = '0'.repeat(40);
const byId = inPath({ id: NONE });

/** By operation, a well-formed request for something that does not exist. */
export const UNKNOWN_IDS = {
  addAlertNote: byId,
  addCaseAlerts: byId,
  addCaseEntry: byId,
  addCaseNote: byId,
  addCaseObject: byId,
  addCaseTask: byId,
  getCase: byId,
  getCaseGraph: byId,
  getCaseReport: byId,
  acceptIncident: inBody({ alertIds: [NONE] }),
  listCaseAlerts: byId,
  listCaseHistory: byId,
  listCaseTimeline: byId,
  removeCase: byId,
  removeCaseAlerts: byId,
  removeCaseEntry: byId,
  removeCaseObject: byId,
  removeCasePin: byId,
  removeCaseTask: byId,
  saveCaseConclusion: byId,
  updateCase: byId,
  updateCaseEntry: inPath({ itemId: NONE }),
  updateCaseObject: inPath({ itemId: NONE }),
  updateCasePin: inPath({ itemId: NONE }),
  updateCaseTask: inPath({ itemId: NONE }),
  pinCaseEvent: inBody({ eventId: NONE }),
  connectProduct: inBody({ productId: NONE }),
  decideSupportRequest: byId,
  dismissBanner: inBody({ pid: NONE }),
  getAlert: byId,
  getAlertHistory: byId,
  undoTriage: byId,
  removeSavedHunt: byId,
  getRule: byId,
  saveRule: byId,
  removeRule: byId,
  switchRules: inBody({ ids: [NONE] }),
  explainRule: inBody({ eventId: NONE }),
  getProcessLineage: inQuery({ processId: NONE }),
  listProcessChildren: inQuery({ processId: NONE }),
  listProcessActivity: inQuery({ processId: NONE }),
  getAssetRisk: byId,
  getCloudAsset: inQuery({ arn: NONE }),
  getContainer: inBody({ containerId: NONE }),
  getDataLineage: inQuery({ edgeId: NONE }),
  getDataPolicy: byId,
  getDeviceProfiles: byId,
  getDomain: inBody({ domain: 'unseen.example' }),
  getEmail: inBody({ messageId: NONE }),
  getEmailPolicy: byId,
  getEvent: inPath({ eventId: NONE }),
  getFile: inBody({ sha1: SHA1 }),
  getHexSample: inPath({ sha1: SHA1 }),
  getHost: byId,
  getIp: inBody({ ip: '2001:db8::dead' }),
  getLegacyEndpoint: inBody({ computerId: NONE }),
  getLineageEntries: inQuery({ edgeId: NONE }),
  getLineageNodes: inBody({ edge_ids: [NONE] }),
  getLookup: inPath({ lookupId: '0'.repeat(20) }),
  getMobileDevice: inBody({ deviceId: NONE }),
  getObjectEvidence: inBody({ id: NONE }),
  getObjectGroup: inBody({ payload: NONE }),
  getObjectSummary: inBody({ id: NONE }),
  getPartner: inPath({ partnerId: NONE }),
  getPreRelease: inPath({ key: NONE }),
  getPreReleaseHtml: inPath({ key: NONE }),
  getThreatInsight: inQuery({ name: NONE }),
  getUrl: inBody({ url: 'https://unseen.example/' }),
  getUserAccount: inQuery({ userId: NONE }),
  getUserProfiles: byId,
  getWorkbenchAssetRisk: inPath({ uuid: NONE }),
  hideBanner: inBody({ pid: NONE }),
  hideUpgradeBanner: inBody({ prefix: NONE }),
  listAlertEvents: byId,
  listObjectEvents: inBody({ id: NONE }),
  queryAssetTags: inBody({ assetIDs: [NONE] }),
  removeNetworkGroup: byId,
  removeSource: byId,
  updateFeed: byId,
  removeTagValue: inQuery({ value: NONE }),
  saveDataPolicy: byId,
  saveEmailPolicy: byId,
  saveNetworkGroup: byId,
  saveLandingPage: inBody({ id: 999_999 }),
  setAssetTags: byId,
  setPreReleaseOptIn: inPath({ key: NONE }),
  triggerContainerSimulation: inBody({ clusterId: NONE }),
  updateAlert: byId,
};

const after = (step) => async (world, request) => {
  await step(world, request);
  return request;
};
const repeated = (id) => after((world, request) => world.ok(id, request));
const outdated = inBody({ version: 'an-older-one' });
const twoHoursLater = after((world) => world.advance(2 * 3_600_000));
const duringImport = after((world) => world.ok('uploadSource', samples.uploadSource));
const withFullQueue = after(async (world) => {
  for (let run = 0; run < 100; run++) await world.ok('triggerSignInSimulation');
});

/** The handlers' other refusals: the operation, the status, words of the message, and the cause. */
export const REFUSALS = [
  ['updateAlert', 409, 'someone else changed it', repeated('updateAlert')],
  ['updateCase', 409, 'changed the status', inBody({ was: { status: 'open' } })],
  ['updateCaseEntry', 409, 'changed the text', inBody({ was: { text: 'Older.' } })],
  ['updateCaseObject', 409, 'changed the comment', inBody({ was: { comment: 'Older.' } })],
  ['updateCasePin', 409, 'changed the comment', inBody({ was: { comment: 'Older.' } })],
  ['updateCaseTask', 409, 'changed the title', inBody({ title: 'New', was: { title: 'Older' } })],
  ['removeCase', 409, 'is not empty', inPath({ id: 'CASE-3' })],
  ['resolveAlertSelection', 409, 'More alerts match', inBody({ count: 1, q: '' })],
  [
    'triageAlerts',
    409,
    'More alerts match',
    inBody({ alerts: undefined, matching: { asOf: 0, count: 1 } }),
  ],
  ['saveCompanyContact', 409, 'someone else changed it', outdated],
  ['saveDataPolicy', 409, 'someone else changed it', outdated],
  ['saveEmailPolicy', 409, 'someone else changed it', outdated],
  ['saveMfaPolicy', 409, 'someone else changed it', outdated],
  ['saveNetworkGroup', 409, 'someone else changed it', outdated],
  ['saveRiskSettings', 409, 'someone else changed it', outdated],
  ['saveRule', 409, 'someone else changed it', outdated],
  ['removeRule', 409, 'someone else changed it', inQuery({ version: 'older' })],
  ['saveTimeZone', 409, 'someone else changed it', outdated],
  ['setAssetTags', 409, 'someone else changed it', outdated],
  ['updateAlert', 400, 'not someone who can own', inBody({ ownerId: NONE })],
  ['removeSource', 409, 'An import is running', duringImport],
  ['downloadDemoArchive', 403, 'has expired', twoHoursLater],
  ['reportSimulationRun', 403, 'has expired', twoHoursLater],
  ['reportSimulationRun', 429, 'already waiting', withFullQueue],
  ['triggerAnomalySimulation', 429, 'already waiting', withFullQueue],
  ['triggerContainerSimulation', 429, 'already waiting', withFullQueue],
  ['triggerNetworkSimulation', 429, 'already waiting', withFullQueue],
  ['triggerSignInSimulation', 429, 'already waiting', withFullQueue],
  ['triggerThreatActorSimulation', 429, 'already waiting', withFullQueue],
  ['acceptTerms', 400, 'version 3 is on offer', inBody({ version: 2 })],
  ['addNetworkGroup', 400, 'already exists', repeated('addNetworkGroup')],
  ['addTagValue', 400, 'already exists', repeated('addTagValue')],
  ['connectProduct', 400, 'already exists', repeated('connectProduct')],
  ['decideSupportRequest', 400, 'cannot be approved', repeated('decideSupportRequest')],
  ['getExternalReport', 400, 'has no report', inPath({ id: SHA1 })],
  ['getSsoUrl', 400, 'not the one that the token', inQuery({ request_id: 'r2' })],
  ['listAlerts', 400, 'later than to', inQuery({ from: 2, to: 1 })],
  ['saveTimeZone', 400, 'not an IANA time zone', inBody({ timeZone: 'Europe/Atlantis' })],
] as const;
