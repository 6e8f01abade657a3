import { badRequest } from '@parapet/platform-server/errors';
import type { Sql } from '../workspace/sql';
import { LOCAL, localUser, type User } from './user';

/** Those to whom `user` can give an alert, a case or a task, with `user` first if one of them. */
export async function listOwners(sql: Sql, user: User): Promise<User[]> {
  const accounts = await sql.all<User & { works: boolean }>(
    `SELECT id, name, role <> 'read-only' AS works FROM accounts ORDER BY id <> $id, lower(name)`,
    { id: user.id },
  );
  if (accounts.length === 0)
    return [user.id === LOCAL ? { id: LOCAL, name: user.name } : localUser()];
  return accounts.filter(({ works }) => works).map(({ id, name }) => ({ id, name }));
}

export async function findOwner(sql: Sql, user: User, ownerId: string) {
  const owner = (await listOwners(sql, user)).find(({ id }) => id === ownerId);
  if (!owner) throw badRequest(`ownerId ${JSON.stringify(ownerId)} is not someone who can own it.`);
  return owner;
}

/** What someone owns shows their present name. What they wrote keeps the one it was written under. */
export async function renameOwner(sql: Sql, { id, name }: User) {
  const tables = await sql.all<{ table_name: string }>(
    `SELECT table_name FROM duckdb_columns()
     WHERE database_name = 'work' AND column_name = 'owner_name'`,
  );
  for (const { table_name: table } of tables) {
    await sql.run(`UPDATE work."${table}" SET owner_name = $name WHERE owner_id = $id`, {
      id,
      name,
    });
  }
}
