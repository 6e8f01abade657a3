import { join } from 'node:path';
import { Matcher } from '@parapet/detection/matcher';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { anyEvents, anyRuleTexts, withBaseRules } from './rule-texts';
import { naiveMatches } from './naive';
import { temporaryFolder } from '../../../cli/test/parapet';
import { foldMatches } from '../../src/alerts/fold';
import { dropEvents } from '../../src/events/drop-events';
import { applyRules } from '../../src/rule-set/apply-rules';
import { rowsFrom } from '../../src/workspace/sql';
import { openWorkspace } from '../../src/workspace/workspace';

const COLUMNS = { ts: 'BIGINT', key: 'BIGINT', fields: 'VARCHAR', rules: 'VARCHAR[]' };
const keyOf = ({ id }) => 36 ** 2 + Number(id.replace(/\D/g, ''));

/** A workspace whose events and their matches the test writes itself. */
export async function correlating() {
  const workspace = await openWorkspace(join(temporaryFolder(), 'workspace'));
  const { db } = workspace;
  onTestFinished(() => db.close());
  let matcher;
  const rowsOf = (events) => ({
    rows: JSON.stringify(
      events.map((event) => ({
        ts: event.ts,
        key: keyOf(event),
        fields: JSON.stringify(event.fields),
        rules: matcher.match(event).map(({ id }) => id),
      })),
    ),
  });
  const given = (sql, events) =>
    sql.run(`CREATE TEMP TABLE given AS FROM ${rowsFrom('rows', COLUMNS)}`, rowsOf(events));
  const MATCHES = `SELECT unnest(rules), ts, key, 'host:pc' FROM given`;

  return {
    workspace,
    db,
    fold: () => foldMatches(workspace),
    async use(...texts) {
      const rules = withBaseRules(...texts);
      matcher = new Matcher(rules);
      const hooks = { signal: new AbortController().signal, onProgress: () => undefined };
      const chosen = rules.map((rule) => ({ rule, origin: 'test' }));
      await db.session((sql) => applyRules(sql, chosen, hooks));
      return rules;
    },
    add: (events, { live = true, filled = 1 } = {}) =>
      db.transaction(async (sql) => {
        await given(sql, events);
        await sql.run(`
          INSERT INTO events (ts, key, product, filled, fields)
            SELECT ts, key, 'windows', ${filled}, fields FROM given;
          INSERT INTO matches (rule_id, ts, key, subject) ${MATCHES};
          ${live ? `INSERT INTO arrivals ${MATCHES}` : 'INSERT INTO unfolded SELECT unnest(rules) FROM given'}`);
      }),
    drop: (events) =>
      db.transaction(async (sql) => {
        await given(sql, events);
        await dropEvents(sql, 'FROM given');
      }),
    async cited(id) {
      const rows = await db.all('SELECT key FROM matches WHERE rule_id = $id ORDER BY key', { id });
      return rows.map(({ key }) => key);
    },
    alerts: () =>
      db.all(
        'SELECT id, rule_id, subject, first_seen, last_seen, match_count FROM alerts ORDER BY first_seen, id',
      ),
  };
}

/** The workspace as a process sees it that dies before its nth statement. */
function dyingAt(workspace, statements) {
  const mortal = (sql) =>
    Object.fromEntries(
      ['all', 'one', 'run'].map((name) => [
        name,
        (...args) => (statements-- > 0 ? sql[name](...args) : Promise.reject(new Error('Killed'))),
      ]),
    );
  const { db } = workspace;
  const within = (name) => (work) => db[name]((sql) => work(mortal(sql)));
  return {
    ...workspace,
    db: { ...mortal(db), session: within('session'), transaction: within('transaction') },
  };
}

const anyStep = fc.record({
  live: fc.boolean(),
  removes: fc.constantFrom(false, false, true),
  diesAt: fc.option(fc.nat(60), { freq: 2 }),
});

/** Events come in any order and batches, some go again, and folds are cut off anywhere. */
export async function checkArrivals(seed, numRuns) {
  const { workspace, db, use, add, drop, fold, cited, alerts } = await correlating();
  const clear = () => db.run('DELETE FROM alerts; DELETE FROM former_alerts');
  const steps = fc.array(anyStep, { minLength: 3, maxLength: 3 });
  const lots = fc.array(fc.nat(2), { minLength: 50, maxLength: 50 });
  await fc.assert(
    fc.asyncProperty(
      anyRuleTexts,
      anyEvents,
      steps,
      lots,
      fc.boolean(),
      async (texts, events, steps, lots, byTime) => {
        await db.transaction((sql) => dropEvents(sql, 'SELECT ts, key FROM events'));
        const rules = await use(...texts);
        await fold();
        let held = [];
        for (const [lot, { live, removes, diesAt }] of steps.entries()) {
          const isGone = (_, index) => removes && index % 4 === 1;
          await drop(held.filter(isGone));
          const lotOf = (index) => (byTime ? (Math.floor(index / 7) * 2) % 3 : lots[index]);
          const batch = events.filter((_, index) => lotOf(index) === lot);
          held = [...held.filter((...each) => !isGone(...each)), ...batch];
          await add(batch, { live });
          if (diesAt === null) await fold();
          else {
            await foldMatches(dyingAt(workspace, diesAt)).catch(({ message }) =>
              expect(message).toBe('Killed'),
            );
            await foldMatches({ ...workspace });
          }
          for (const id of ['id-inner', 'id-outer']) {
            const expected = naiveMatches(rules, id, held, Infinity).map(({ event }) =>
              keyOf(event),
            );
            expect(await cited(id)).toEqual([...new Set(expected)].sort((a, b) => a - b));
          }
        }
        const inBatches = await alerts();
        await clear();
        await db.run('DELETE FROM correlated; INSERT INTO unfolded SELECT id FROM rules');
        await fold();
        expect(await alerts()).toEqual(inBatches);
      },
    ),
    { seed, numRuns, endOnFailure: true },
  );
}
