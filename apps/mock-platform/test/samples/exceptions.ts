const scope = {
  ruleIds: ['domain-account-discovery'],
  logSource: { product: 'windows' },
  conditions: [{ field: 'Image', operator: 'endsWith', values: ['\\net.exe'] }],
};
const body = { title: 'Sign-in script', reason: 'It lists the accounts.', scope };

const sigma = `
title: Administrators
logsource: { product: windows }
filter: { rules: any, selection: { User|contains: adm- }, condition: not selection }`;

const ofSeeded = (rest?) => async (world) => {
  const { items } = await world.ok('listExceptions');
  return { path: { id: items[0].id }, ...rest };
};

export const samples = {
  listExceptions: {},
  getException: ofSeeded(),
  listHiddenMatches: ofSeeded(),
  getExceptionDraft: { path: { id: 'WB-9002' } },
  previewException: { body: { scope } },
  exportExceptions: {},
  addException: { body },
  saveException: ofSeeded({ body }),
  removeException: ofSeeded(),
  importExceptions: { body: { sigma } },
};
