import { hostNames } from '../../hosts/host-names';
import { toJson } from '../../workspace/json';
import { rowsFrom } from '../../workspace/sql';
import type { Workspace } from '../../workspace/workspace';
import { hostSubject } from '../subject';

/** Which names are one host changes as logs arrive, and with it what folds together. */
export async function renameSubjects({ db, alertLock }: Workspace) {
  const aliases = (await hostNames(db)).aliases.map(({ name, id }) => ({
    name: hostSubject(name),
    subject: hostSubject(id),
  }));
  const params = { rows: toJson(aliases) };
  const next = `FROM ${rowsFrom('rows', { name: 'VARCHAR', subject: 'VARCHAR' })}`;
  const changed = await db.all<{ name: string }>(
    `(${next} EXCEPT FROM subject_aliases) UNION (FROM subject_aliases EXCEPT ${next})`,
    params,
  );
  if (changed.length === 0) return;
  await db.run(
    'INSERT INTO unfolded SELECT DISTINCT rule_id FROM matches WHERE subject IN (SELECT unnest($names))',
    { names: changed.map(({ name }) => name) },
  );
  await alertLock.runExclusive(() =>
    db.transaction(async (sql) => {
      await sql.run('DELETE FROM subject_aliases');
      await sql.run(`INSERT INTO subject_aliases ${next}`, params);
      await sql.run(
        `UPDATE alerts SET subject = now.subject
         FROM (
           SELECT a.id, coalesce(s.subject, m.subject) AS subject FROM alerts a
           JOIN matches m ON m.rule_id = a.rule_id AND m.ts = a.first_seen AND m.key = a.first_key
           LEFT JOIN subject_aliases s ON s.name = m.subject
         ) now
         WHERE now.id = alerts.id AND now.subject <> alerts.subject`,
      );
    }),
  );
}
