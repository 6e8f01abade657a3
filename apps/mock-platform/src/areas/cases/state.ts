import { defineTenantState } from '../../world/tenant';
import { sampleCases } from './samples';

export const casesOf = defineTenantState((tenant) => {
  const samples = sampleCases(tenant);
  return { byId: new Map(samples.map((held) => [held.record.id, held])), opened: samples.length };
});
