import type { Sql } from './sql';

interface Entry {
  actor: string;
  action: string;
  target?: string;
  detail?: string;
}

/** Give it the transaction of the change, so that neither is saved without the other. */
export async function audit(sql: Sql, { actor, action, target, detail }: Entry) {
  await sql.run(
    `INSERT INTO audit (time, actor, action, target, detail)
     VALUES ($time, $actor, $action, $target, $detail)`,
    { time: Date.now(), actor, action, target, detail },
  );
}
