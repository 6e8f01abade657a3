import type { Company } from '@parapet/platform-server/incidents/census';
import type { Tenant } from '../../world/tenant';
import { countMatches } from '../hunt/handlers';

export function companyOf(tenant: Tenant): Company {
  const hosts = tenant.catalog.objects.list('host');
  const byAddress = new Map(hosts.map(({ name, facts }) => [facts?.address, name]));
  return {
    countBy: (q, by) => Promise.resolve(countMatches(tenant, { q, by }).groups),
    machineOf: (name) => byAddress.get(name) ?? name,
  };
}
