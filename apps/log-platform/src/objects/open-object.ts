import { findFile } from './files/files';
import { findHost } from './hosts/host';
import { networkSubject } from './network/network';
import { findProcess } from './processes/processes';
import { q, rowOf, type Query } from './query';
import { SEEN } from './sql-parts';
import type { Logs, Ref, Seen, Subject } from './subject';
import { readUsers, userSubject } from './users/users';

/** An object that some stored event shows. */
export type Opened<Found extends Subject = Subject> = Found & { seen: Seen; isTextOnly: boolean };

const seenWhere = ({ db }: Logs, condition: Query) =>
  rowOf<Seen>(db, q`SELECT ${SEEN} FROM events WHERE ${condition}`);

/** The text of events is read only for an object that no column names. */
export async function opened<Found extends Subject>(
  logs: Logs,
  subject: Found | undefined,
): Promise<Opened<Found> | undefined> {
  if (!subject) return undefined;
  const seen = await seenWhere(logs, subject.named);
  if (seen.eventCount > 0) return { ...subject, seen, isTextOnly: false };
  if (!subject.mentioned) return undefined;
  const inText = await seenWhere(logs, subject.mentioned);
  return inText.eventCount > 0
    ? { ...subject, named: subject.mentioned, seen: inText, isTextOnly: true }
    : undefined;
}

export async function findUser(logs: Logs, id: string) {
  const user = (await readUsers(logs)).find(id);
  return user && { ...userSubject(user), user };
}

async function findObject(logs: Logs, { kind, id }: Pick<Ref, 'kind' | 'id'>) {
  switch (kind) {
    case 'host':
      return findHost(logs, id);
    case 'user':
      return findUser(logs, id);
    case 'process':
      return findProcess(logs, id);
    case 'file':
      return findFile(logs, id);
    case 'ip':
    case 'domain':
    case 'url':
      return networkSubject({ kind, id });
    default:
      return undefined;
  }
}

export const openObject = async (logs: Logs, ref: Pick<Ref, 'kind' | 'id'>) =>
  opened<Subject>(logs, await findObject(logs, ref));
