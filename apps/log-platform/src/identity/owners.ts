import { badRequest } from '@parapet/platform-server/errors';
import type { Sql } from '../workspace/sql';
import type { User } from './user';

/** Those to whom `user` can give an alert, a case or a task, with `user` first. */
export async function listOwners(_sql: Sql, { id, name }: User) {
  return [{ id, name }];
}

export async function findOwner(sql: Sql, user: User, ownerId: string) {
  const owner = (await listOwners(sql, user)).find(({ id }) => id === ownerId);
  if (!owner) throw badRequest(`ownerId ${JSON.stringify(ownerId)} is not someone who can own it.`);
  return owner;
}
