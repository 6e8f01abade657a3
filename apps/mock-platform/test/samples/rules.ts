const text = `title: Whoami
logsource: { product: windows, category: process_creation }
detection:
  selection: { Image|endswith: whoami.exe }
  condition: selection
`;
const path = { id: 'download-through-certutil' };

export const samples = {
  listRules: {},
  getRuleMatrix: {},
  getRule: { path },
  addRule: { body: { text } },
  saveRule: { path, body: { text } },
  removeRule: async (world) => ({ path: await world.ok('addRule', { body: { text } }) }),
  switchRules: { body: { ids: [path.id], enabled: false } },
  checkRule: { body: { text } },
  tryRule: { body: { text } },
  explainRule: async (world) => {
    const { items } = await world.ok('huntEvents', { query: { q: 'certutil' } });
    return { body: { eventId: items[0].eventId, ruleId: path.id } };
  },
  getHuntAsRule: { query: { q: 'process.name:powershell.exe' } },
};
