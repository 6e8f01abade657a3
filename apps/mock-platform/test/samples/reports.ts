export const samples = {
  listSuggestedIncidents: {},
  acceptIncident: { body: { name: 'Phishing in Finance', alertIds: ['WB-9001', 'WB-9002'] } },
  getCaseReport: { path: { id: 'CASE-3' } },
  getShiftSummary: {},
};
