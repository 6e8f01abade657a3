import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { commonFields, describeEvent, logOf } from '@parapet/logs/products';
import type { Cited, Evidence } from '@parapet/platform-server/reports/evidence';
import { techniquesOf } from '@parapet/detection/attack/techniques';
import { describeRule } from '@parapet/platform-server/rules/describe';
import {
  eventIdOf,
  parseEventId,
  readColumns,
  readEvents,
  type EventKey,
} from '../events/stored-event';
import { describeExceptions } from '../exceptions/list-exceptions';
import { countingIn } from '../incidents/company';
import { logsOf } from '../objects/logs-of';
import { grouped } from '../objects/subject';
import type { Platform } from '../platform';
import { removedBefore } from '../retention/removals';
import { ruleCoverage } from '../rule-set/rule-coverage';
import { ruleBook } from '../rule-set/shelves';
import { describeSource, type SourceRow } from '../sources/source-rows';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

async function citedRecords(sql: Sql, eventIds: string[], withRaw: boolean): Promise<Cited[]> {
  const keys = eventIds.flatMap((id) => parseEventId(id) ?? []);
  const texts = await readColumns<{ raw: string }>(sql, withRaw ? keys : [], ['raw']);
  const sightings = await sql.all<EventKey & Schemas['EventOrigin']>(
    `SELECT ts, key, id::VARCHAR AS sourceId, path, sha256, record
     FROM (FROM sightings SEMI JOIN ${rowsFrom('keys', { ts: 'BIGINT', key: 'BIGINT' })} USING (ts, key))
     JOIN sources ON id = source ORDER BY id`,
    { keys: toJson(keys) },
  );
  const origins = grouped(sightings, eventIdOf);
  return (await readEvents(sql, keys)).map((event) => ({
    id: event.id,
    time: Math.max(0, event.ts),
    timestamp: event.time,
    description: describeEvent(event),
    log: logOf(event),
    common: commonFields(event),
    raw: texts.get(event.id)?.raw,
    origins: (origins.get(event.id) ?? []).map(({ ts, key, ...origin }) => origin),
  }));
}

/** As they were when someone first worked on each alert. */
async function citedRules(sql: Sql, alertIds: string[]): Promise<Schemas['CitedRule'][]> {
  const rows = await sql.all<{ seen: string; ids: string[] }>(
    `SELECT rule_seen AS seen, list(id ORDER BY id) AS ids FROM alerts
     WHERE id IN (SELECT unnest($alertIds)) AND rule_seen IS NOT NULL
     GROUP BY rule_seen ORDER BY min(first_seen), rule_seen`,
    { alertIds },
  );
  return rows.map(({ seen, ids }) => {
    const rule = JSON.parse(seen) as Rule;
    const techniques = techniquesOf(rule.tags).map(({ id, name = id, tactics }) => ({
      ...{ id, name, tactics },
      unversioned: true,
    }));
    return { rule: describeRule(rule), techniques, alertIds: ids };
  });
}

export async function evidenceIn({ workspace, imports, store, live }: Platform): Promise<Evidence> {
  const { db } = workspace;
  // Read first: what was gathered before an import's end must not pass for complete.
  const wasImporting = imports.progress !== undefined;
  return {
    ...(await countingIn(workspace, await logsOf(workspace))),
    records: (eventIds, withRaw) => citedRecords(db, eventIds, withRaw),
    rules: (alertIds) => citedRules(db, alertIds),
    sources: async () => (await db.all<SourceRow>('FROM sources')).map(describeSource),
    removals: () =>
      db.all(
        `SELECT target AS path, time, actor FROM audit WHERE action = 'Removed a source' ORDER BY id`,
      ),
    exceptions: () => describeExceptions(db),
    blindness: async () => ({
      rules: await ruleCoverage(db, await imports.rules()),
      removedBefore: await removedBefore(db),
      importing: wasImporting || imports.progress !== undefined || undefined,
      rulesOff: (await ruleBook(db)).shelf.off.size,
      lostEvents: store.state?.status === 'partial' || undefined,
      silentFeeds: (await live.silence.feeds()).filter(({ feed }) => feed.silent).length,
      failure: (await imports.failure()) ?? live.failure,
    }),
  };
}
