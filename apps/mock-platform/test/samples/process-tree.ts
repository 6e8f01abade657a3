async function ofShell(world) {
  const { items } = await world.ok('search', { query: { kind: 'process', keyword: 'Hidden' } });
  return { query: { processId: items[0].id } };
}

export const samples = {
  getProcessLineage: ofShell,
  listProcessChildren: ofShell,
  listProcessActivity: ofShell,
};
