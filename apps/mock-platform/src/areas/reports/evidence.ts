import type { Cited, Evidence } from '@parapet/platform-server/reports/evidence';
import { ruleOf } from '../../data/events/rules';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';
import { describeExceptions } from '../exceptions/handlers';
import { bookOf, ruleCoverage } from '../rules/book';
import { importsOf } from '../sources/imports';
import { companyOf } from './company';

export function evidenceOf(tenant: Tenant): Evidence {
  const { alerts } = tenant.catalog;
  const events = eventsOf(tenant.catalog);
  const imports = importsOf(tenant);

  function cited(id: string): Cited | [] {
    const [record, line] = [events.find(id), events.lineWithId(id)];
    if (!record || record.origins.some(({ sourceId }) => imports.removed.has(sourceId))) return [];
    const { time, timestamp, description, raw, origins } = record;
    const common = Object.fromEntries(record.common.map(({ name, value }) => [name, value]));
    return { id, time, timestamp, description, raw, origins, common, log: line?.log ?? '' };
  }

  return {
    ...companyOf(tenant),
    records: (eventIds) => eventIds.flatMap(cited),
    rules: (alertIds) =>
      alertIds.flatMap((id) => {
        const alert = alerts.get(id);
        const { rule = ruleOf(alert), techniques } = alerts.describe(alert);
        return rule ? { rule, techniques, alertIds: [id] } : [];
      }),
    sources: () => [...imports.sources.values()],
    removals: () =>
      tenant.auditLog
        .filter(({ action }) => action === 'Removed an import')
        .map(({ target = '', time, actor }) => ({ path: target, time, actor }))
        .reverse(),
    exceptions: () => describeExceptions(tenant),
    blindness: () => ({
      rules: ruleCoverage(tenant),
      rulesOff: bookOf(tenant).shelf.off.size,
      importing: imports.isRunning || undefined,
      failure: imports.coverage().failure,
    }),
  };
}
