import type { Schemas } from '@parapet/api-contract';
import { among, listPage } from '@parapet/platform-server/list-page';
import type { Entry } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';
import type { HandlerGroup } from '../types';

type Report = Pick<Schemas['Insight'], 'id' | 'name' | 'type'> & { threats: Entry[] };

function reportsOf(catalog: Catalog) {
  const reports = new Map<string, Report>();
  for (const threat of catalog.objects.list('threat')) {
    const { emergingThreats = [], threatActors = [] } = catalog.describe('threat', threat.id);
    for (const report of [
      ...emergingThreats.map((each) => ({ ...each, type: 'emergingThreat' as const })),
      ...threatActors.map((each) => ({ ...each, type: 'threatActor' as const })),
    ]) {
      const threats = [...(reports.get(report.id)?.threats ?? []), threat];
      reports.set(report.id, { ...report, threats });
    }
  }
  return [...reports.values()];
}

function insightOf({ threats, ...report }: Report, { view, objects }: Catalog): Schemas['Insight'] {
  const files = threats.flatMap(({ related }) => related.filter(({ kind }) => kind === 'file'));
  const alerts = [...threats, ...files].flatMap((entry) => objects.current(entry).alerts ?? []);
  const newest = alerts.reduce((least, { ago }) => Math.min(least, ago), Infinity);
  return {
    ...report,
    threats: threats.map(view.ref),
    alertCount: new Set(alerts.map(({ id }) => id)).size,
    lastSeen: alerts.length > 0 ? view.millis(newest) : undefined,
  };
}

export const insightHandlers = {
  listInsights({ query, tenant: { catalog } }) {
    const wanted = query.name?.trim().toLowerCase();
    const isWanted = ({ name }: { name: string }) => !wanted || name.toLowerCase() === wanted;
    const rows = reportsOf(catalog)
      .filter((report) => among(query.type, report.type))
      .filter((report) => isWanted(report) || report.threats.some(isWanted))
      .map((report) => insightOf(report, catalog));
    return listPage(rows, query, (row) => [row.name, ...row.threats.map(({ name }) => name)]);
  },
} satisfies HandlerGroup;
