export const samples = {
  listEndpoints: {},
  listMobileDevices: {},
  listAssets: {},
  listInsights: {},

  listNetworkGroups: {},
  addNetworkGroup: { body: { name: 'Lab', ranges: ['10.30.0.0/16'] } },
  saveNetworkGroup: { path: { id: 'ng-1' }, body: { name: 'Racks', ranges: ['10.10.0.0/16'] } },
  removeNetworkGroup: { path: { id: 'ng-1' } },
  listTagValues: {},
  addTagValue: { body: { label: 'Site', value: 'Lima' } },
  removeTagValue: { query: { label: 'Site', value: 'Berlin' } },

  listDataPolicies: {},
  getDataPolicy: { path: { id: 'dp-1001' } },
  saveDataPolicy: {
    path: { id: 'dp-1001' },
    body: { name: 'Payroll', enabled: true, action: 'block', channels: ['web'] },
  },
  getDataLineage: async (world) => {
    const { lastEdgeId } = await world.ok('getDataPolicy', { path: { id: 'dp-1001' } });
    return { query: { edgeId: lastEdgeId } };
  },
  listEmailPolicies: {},
  getEmailPolicy: { path: { id: 'atp-strict' } },
  saveEmailPolicy: { path: { id: 'atp-strict' }, body: { name: 'Strict', enabled: false } },

  listAuditLog: {},
  listProducts: {},
  listProductInstances: {},
  connectProduct: { body: { productId: 'network', name: 'vns-lab-03' } },
  getCompany: {},
  saveCompanyContact: { body: { name: 'Priya Raman', email: 'p.raman@corp.example' } },
  listLicences: {},
  listCreditUsage: {},
  listRoles: {},
  listIdentityProviders: {},
  listApiKeys: {},
};
