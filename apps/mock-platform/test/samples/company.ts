/** A request made from the id of the first object of a kind. */
const about = (kind, request) => async (world) => request((await world.object(kind)).id);

const aboutAlert = (request) => async (world) => {
  const { items } = await world.ok('listAlerts');
  const { id } = items.find(({ mainObject }) => mainObject.kind === 'host');
  return request(await world.ok('getAlert', { path: { id } }));
};

const aboutEdge = (request) => async (world) => {
  for (const { id } of await world.objects('file', 100)) {
    const { edgeIds } = await world.ok('getFile', { body: { sha1: id } });
    if (edgeIds?.length) return request(edgeIds[0]);
  }
  throw new Error('No file has a lineage.');
};

export const samples = {
  search: { query: { keyword: 'fin-lt' } },
  getObjectSummary: about('host', (id) => ({ body: { kind: 'host', id } })),
  getObjectEvidence: about('host', (id) => ({ body: { kind: 'host', id } })),
  listObjectEvents: about('host', (id) => ({ body: { kind: 'host', id } })),
  searchEventText: { query: { keyword: 'powershell' } },
  lookUpIndicators: about('file', (value) => ({ body: { indicators: [{ type: 'sha1', value }] } })),

  listAlerts: {},
  getAlertHistogram: {},
  listAlertOwners: {},
  getAlert: aboutAlert(({ id }) => ({ path: { id } })),
  listAlertEvents: aboutAlert(({ id }) => ({ path: { id } })),
  getEvent: aboutAlert(({ timeline }) => ({ path: { eventId: timeline.at(-1).eventId } })),
  updateAlert: aboutAlert(({ id, version }) => ({
    path: { id },
    body: { version, status: 'closed' },
  })),
  addAlertNote: aboutAlert(({ id }) => ({ path: { id }, body: { text: 'Isolated.' } })),
  getWorkbenchAssetRisk: aboutAlert(({ id, mainObject }) => ({
    path: { id, uuid: mainObject.id },
  })),

  getHost: about('host', (id) => ({ path: { id } })),
  getLegacyEndpoint: about('host', (computerId) => ({ body: { computerId } })),
  getAssetRisk: about('host', (id) => ({ path: { id, type: 8 } })),
  getDeviceProfiles: about('host', (id) => ({ path: { id } })),
  searchIpsRules: { query: { dsru_version: 'latest' }, body: { limit: 1000 } },
  queryAssetTags: about('host', (id) => ({ query: { assetType: 1 }, body: { assetIDs: [id] } })),
  setAssetTags: about('host', (id) => ({ path: { id }, body: { tags: [] } })),
  listTags: {},

  getEmail: about('email', (messageId) => ({ body: { messageId } })),
  getFile: about('file', (sha1) => ({ body: { sha1 } })),
  getUrl: about('url', (url) => ({ body: { url } })),
  getDomain: about('domain', (domain) => ({ body: { domain } })),
  getIp: about('ip', (ip) => ({ body: { ip } })),
  getMobileDevice: about('mobile', (deviceId) => ({ body: { deviceId } })),
  getUserAccount: about('user', (userId) => ({ query: { userId } })),
  getUserProfiles: about('user', (id) => ({ path: { id } })),
  getContainer: about('container', (containerId) => ({ body: { containerId } })),
  getCloudAsset: about('cloud', (arn) => ({ query: { arn, assetType: 'cloudAsset' } })),
  getThreatInsight: { query: { type: 'tool', name: 'Mimikatz' } },

  getSandboxResult: about('file', (searchId) => ({ body: { objectType: 'file', searchId } })),
  submitToSandbox: about('url', (url) => ({ body: { url } })),
  getArtifactAnalysis: about('file', (sha1) => ({ body: { queryType: 'sha1', sha1 } })),
  getExternalReport: about('file', (id) => ({ path: { type: 'file', id } })),
  getHexSample: about('file', (sha1) => ({ path: { sha1 } })),

  getLineageNodes: aboutEdge((edgeId) => ({ body: { edge_ids: [edgeId] } })),
  getLineageEntries: aboutEdge((edgeId) => ({ query: { edgeId } })),
  getObjectGroup: about('group', (payload) => ({ body: { payload } })),
};
