/** The default world plus a partner, without which one safe operation has nothing to ask about. */
export const fullScenario = (...rules) => ({
  version: 1,
  account: { partner: { id: 'partner-1', email: 'help@partner.example' } },
  rules,
});
