import { badRequest } from '@parapet/platform-server/errors';
import { eventLines } from '../../events/event-lines';
import { eventPage } from '../../objects/event-page';
import { keepList, keptList, nameList } from '../../objects/indicators/kept-lists';
import { lookUp } from '../../objects/indicators/look-up';
import { allOf } from '../../objects/query';
import { fieldsHolding, holdsText } from '../../objects/search/event-text';
import { periodOf } from '../../objects/search/hits';
import { searchObjects } from '../../objects/search/search';
import { logsOf } from '../../objects/logs-of';
import type { HandlerGroup } from '../types';
import { found } from './found';

function checkPeriod({ from = 0, to = Infinity }: { from?: number; to?: number }) {
  if (from > to) throw badRequest('from must not be later than to.');
}

export const searchHandlers = {
  async search({ query, workspace }) {
    checkPeriod(query);
    return searchObjects(await logsOf(workspace), query);
  },

  async searchEventText({ query, workspace }) {
    checkPeriod(query);
    const keyword = query.keyword?.trim() ?? '';
    const matches = allOf(periodOf(query), holdsText(keyword));
    const { events, total } = await eventPage(workspace.db, matches, query);
    const holding = events.map((event) => fieldsHolding(event, keyword));
    const lines = await eventLines(workspace, events);
    return { items: lines.map((line, index) => ({ ...line, matched: holding[index] })), total };
  },

  async lookUpIndicators({ body: { indicators, keep = true }, workspace }) {
    const lookupId = keep ? await keepList(workspace.db, indicators) : nameList(indicators).id;
    return { lookupId, items: await lookUp(await logsOf(workspace), indicators) };
  },

  async getLookup({ path: { lookupId }, workspace }) {
    const indicators = found(await keptList(workspace.db, lookupId), 'lookup', lookupId);
    return { lookupId, items: await lookUp(await logsOf(workspace), indicators) };
  },
} satisfies HandlerGroup;
