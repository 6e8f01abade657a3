import { appliesTo, type Exception } from '@parapet/detection/exceptions/exception';
import { Screen } from '@parapet/detection/exceptions/screen';
import { versionOf } from '@parapet/platform-server/versions';
import { inTransaction } from '../workspace/database';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import { ALL_MATCHES, findFitting } from './find-fitting';
import { ruleIdentities } from './rule-identities';
import { savedExceptions } from './stored-exceptions';

const COLUMNS = { id: 'VARCHAR', digest: 'VARCHAR', exception: 'VARCHAR' };

/** Of all that decides which matches it hides. */
export const digestOf = ({ id, logSource, rules, hides, expiresAt }: Exception) =>
  versionOf([id, logSource, rules, hides, expiresAt]);

/** Kept from one batch of events to the next, along with its compiled patterns. */
let latest = { stamp: '', exceptions: [] as Exception[] };

async function appliedExceptions(sql: Sql) {
  const { stamp } = await sql.one<{ stamp?: string }>(
    'SELECT md5(string_agg(digest ORDER BY digest)) AS stamp FROM applied_exceptions',
  );
  if (stamp === undefined) return [];
  if (stamp === latest.stamp) return latest.exceptions;
  const rows = await sql.all<{ exception: string }>('SELECT exception FROM applied_exceptions');
  latest = { stamp, exceptions: rows.map(({ exception }) => JSON.parse(exception) as Exception) };
  return latest.exceptions;
}

const withoutFitting = (table: string) => `
  DELETE FROM ${table} m USING fitting f
  WHERE m.ts = f.ts AND m.key = f.key AND m.rule_id = f.rule_id`;

const HIDE_FITTING = `${withoutFitting('matches')}; INSERT INTO hidden_matches FROM fitting`;

/** Give it the transaction that stored these matches, so that nothing ever sees a hidden one. */
export async function hideNewMatches(sql: Sql, among: string) {
  const exceptions = await appliedExceptions(sql);
  if (exceptions.length === 0) return;
  const screen = new Screen(exceptions);
  const rules = await ruleIdentities(sql, `id IN (SELECT rule_id FROM ${among})`);
  if (!rules.some((rule) => screen.of(rule).length > 0)) return;
  const { fitting } = await findFitting(sql, { screen, rules, among });
  if (fitting > 0) await sql.run(HIDE_FITTING);
}

/** Sorts all matches of these rules again, and marks those to be folded whose visible ones change. */
export async function screenAgain(sql: Sql, ids: string[], signal?: AbortSignal) {
  const OF_RULES = 'rule_id IN (SELECT unnest($ids))';
  const screen = new Screen(await appliedExceptions(sql));
  const matching = `id IN (SELECT rule_id FROM ${ALL_MATCHES} WHERE ${OF_RULES})`;
  const rules = await ruleIdentities(sql, matching, { ids });
  await findFitting(sql, { screen, rules, among: ALL_MATCHES, signal });
  await sql.run(
    `CREATE OR REPLACE TEMP TABLE returning_matches AS
     SELECT rule_id, ts, key, subject FROM (FROM hidden_matches WHERE ${OF_RULES})
     ANTI JOIN fitting USING (rule_id, ts, key)`,
    { ids },
  );
  await sql.run(`
    INSERT INTO unfolded SELECT rule_id FROM returning_matches
      UNION SELECT rule_id FROM fitting ANTI JOIN hidden_matches USING (rule_id, ts, key);
    INSERT INTO matches BY NAME FROM returning_matches`);
  await sql.run(`DELETE FROM hidden_matches WHERE ${OF_RULES}`, { ids });
  await sql.run(HIDE_FITTING);
}

/**
 * Brings the matches up to date with the saved exceptions, all at once. Those are in the other
 * file, so this runs after each change and at every start. The alerts must then be folded.
 */
export async function applyExceptions(sql: Sql, signal?: AbortSignal) {
  const [wanted, applied] = [await savedExceptions(sql), await appliedExceptions(sql)];
  const missingFrom = (others: Exception[], some: Exception[]) => {
    const digests = new Set(others.map(digestOf));
    return some.filter((each) => !digests.has(digestOf(each)));
  };
  const changed = [...missingFrom(applied, wanted), ...missingFrom(wanted, applied)];
  if (changed.length === 0) return;

  const ids = (await ruleIdentities(sql))
    .filter((rule) => changed.some((exception) => appliesTo(exception, rule)))
    .map(({ id }) => id);
  const rows = wanted.map((e) => ({ id: e.id, digest: digestOf(e), exception: toJson(e) }));
  await inTransaction(sql, async () => {
    await sql.run('DELETE FROM applied_exceptions');
    await sql.run(`INSERT INTO applied_exceptions SELECT * FROM ${rowsFrom('rows', COLUMNS)}`, {
      rows: toJson(rows),
    });
    await screenAgain(sql, ids, signal);
  });
}
