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
  getCoverage: {},
  getOverview: {},
};
