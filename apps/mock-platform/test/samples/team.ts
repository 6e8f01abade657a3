const password = 'seven green lanterns';
const path = { id: 'analyst-tomas' };

export const samples = {
  addAccount: { body: { name: 'Noor Haddad', roleId: 'role-2', password } },
  setAccountRole: { path, body: { roleId: 'role-5' } },
  setAccountPassword: { path, body: { password } },
  signOutAccount: { path },
  removeAccount: { path },
  changeOwnPassword: { body: { currentPassword: 'six grey lanterns', password } },
  createApiKey: { body: { name: 'Branch office', roleId: 'ingest', days: 90 } },
  revokeApiKey: { path: { id: 'key-2' } },
  recordExport: { body: { fileName: 'alerts.csv', bytes: 2048, page: '/workbench' } },
};
