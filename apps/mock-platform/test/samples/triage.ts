async function closeFirst(world) {
  const { items } = await world.ok('listAlerts', { query: { status: ['new'] } });
  const alerts = items.slice(0, 2).map(({ id, version }) => ({ id, version }));
  return { body: { alerts, change: { verdict: 'benign', reason: 'A planned test' } } };
}

export const samples = {
  listAlertGroups: { query: { by: 'rule' } },
  listAlertFields: {},
  getAlertHistory: { path: { id: 'WB-10001' } },
  resolveAlertSelection: { body: { asOf: 0, count: 20_000, q: 'technique:T1003' } },
  triageAlerts: closeFirst,
  undoTriage: async (world) => {
    const { changeId } = await world.ok('triageAlerts', await closeFirst(world));
    return { path: { id: changeId } };
  },
};
