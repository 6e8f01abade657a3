export const samples = {
  huntEvents: { query: { q: 'process.name:powershell.exe' } },
  countEvents: { query: { by: ['host.name', 'process.name'] } },
  listEventFields: {},
  exportEvents: { query: { q: 'powershell', format: 'jsonl' } },
};
