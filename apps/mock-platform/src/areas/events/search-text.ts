import type { QueryParams } from '@parapet/api-contract';
import type { Catalog } from '../../world/catalog/catalog';
import { eventsOf } from './records';
import { logOf, perRecord } from './tenant-log';

export function searchText(catalog: Catalog, query: QueryParams<'searchEventText'>) {
  const { offset = 0, limit = 50 } = query;
  const inPeriod = catalog.inPeriod(query);
  const keyword = query.keyword?.trim().toLowerCase() ?? '';
  const holds = (value: string) => value.toLowerCase().includes(keyword);
  const isMatch = perRecord(({ fields }) => Object.values(fields).some(holds));
  const events = logOf(catalog).filter((each) => inPeriod(each.ago) && (!keyword || isMatch(each)));
  const records = eventsOf(catalog);
  const items = events.slice(offset, offset + limit).map((event) => {
    const fields = Object.entries(event.record.fields).map(([name, value]) => ({ name, value }));
    const matched = keyword ? fields.filter(({ value }) => holds(value)) : undefined;
    return { ...records.lineOf(event), matched };
  });
  return { items, total: events.length };
}
