export const samples = {
  huntEvents: { query: { q: 'process.name:powershell.exe' } },
  countEvents: { query: { by: ['host.name', 'process.name'] } },
  listEventFields: {},
  listSavedHunts: {},
  saveHunt: { body: { name: 'Rare programs', q: '*', by: ['process.name'], rarest: true } },
  removeSavedHunt: async (world) => {
    const { items } = await world.ok('listSavedHunts');
    return { path: { id: items[0].id } };
  },
  exportEvents: { query: { q: 'powershell', format: 'jsonl' } },
};
