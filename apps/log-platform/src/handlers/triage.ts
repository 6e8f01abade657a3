import type { Schemas } from '@parapet/api-contract';
import { retryKeyOf } from '@parapet/platform-server/api/retries';
import { checkTriage } from '@parapet/platform-server/triage/plan';
import { listFacts } from '@parapet/platform-server/triage/query';
import { digestOf } from '@parapet/platform-server/versions';
import { listGroups } from '../alerts/alert-groups';
import { findAlert } from '../alerts/alert-rows';
import { changeAlerts, earlierAnswer, seenAlerts, undoChange } from '../alerts/bulk';
import { statesOfFact } from '../alerts/fact-sql';
import { alertHistory } from '../alerts/history';
import { readMatching } from '../alerts/matching';
import { knownFields } from '../hunt/field-names';
import type { Platform } from '../platform';
import type { Sql } from '../workspace/sql';
import type { HandlerGroup } from './types';

type Result = Schemas['TriageResult'];

async function triage({ workspace, events }: Platform, work: (sql: Sql) => Promise<Result>) {
  const result = await workspace.alertLock.runExclusive(() => workspace.db.transaction(work));
  // Without an id, the news is about any alert.
  const data = { id: result.items.length === 1 ? result.items[0]?.id : undefined };
  events.emit('event', { app: 'workbench', type: 'alert', subtype: 'updated', data });
  return result;
}

export const triageHandlers = {
  listAlertGroups: (call) =>
    readMatching(call, call.query, (sql, matching) => listGroups(sql, matching, call.query)),

  listAlertFields: ({ workspace }) =>
    workspace.db.transaction(async (sql) => {
      const occurring: Parameters<typeof listFacts>[0] = {};
      for (const fact of ['technique', 'tactic', 'host', 'user'] as const) {
        occurring[fact] = (await statesOfFact(sql, fact)).flatMap(({ values }) => values);
      }
      // By name, and not by id as well.
      for (const fact of ['rule', 'owner'] as const) {
        occurring[fact] = (await statesOfFact(sql, fact)).flatMap(({ values }) => values[0] ?? []);
      }
      return { facts: listFacts(occurring), fields: await knownFields(sql) };
    }),

  getAlertHistory: ({ path, workspace }) =>
    workspace.db.transaction(async (sql) => alertHistory(sql, await findAlert(sql, path.id))),

  resolveAlertSelection: (call) =>
    readMatching(call, call.body, async (sql, matching) => ({
      ids: (await seenAlerts(sql, matching, call.body)).map(({ id }) => id),
    })),

  async triageAlerts(call) {
    const { body, headers, platform, workspace, user } = call;
    const { alerts = [], matching: asked } = body;
    checkTriage(body);
    const retryKey = retryKeyOf(headers) && digestOf([user.id, retryKeyOf(headers)]);
    const earlier = await earlierAnswer(workspace.db, retryKey, body);
    if (earlier) return earlier;
    // Before the lock, so that a slow query holds up nobody. The versions show any change since.
    const seen = asked
      ? await readMatching(call, asked, (sql, matching) => seenAlerts(sql, matching, asked))
      : alerts;
    return triage(platform, (sql) => changeAlerts(sql, user, seen, body, retryKey));
  },

  undoTriage: ({ path, platform, user }) =>
    triage(platform, (sql) => undoChange(sql, user, path.id)),
} satisfies HandlerGroup;
