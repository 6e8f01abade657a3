export const samples = {
  listSources: {},
  uploadSource: {
    query: { name: 'Security.evtx' },
    headers: { 'content-type': 'application/octet-stream' },
    body: 'not a log',
  },
  removeSource: async (world) => {
    const { items } = await world.ok('listSources');
    return { path: { id: items[0].id } };
  },
  getFeeds: {},
  updateFeed: async (world) => {
    const { feeds } = await world.ok('getFeeds');
    return { path: { id: feeds[0].id }, body: { silentAfterMs: 0 } };
  },
  getCoverage: {},
  getOverview: {},
};
