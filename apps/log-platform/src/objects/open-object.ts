import { findFile } from './files/files';
import { findHost } from './hosts/host';
import { networkSubject } from './network/network';
import { findProcess } from './processes/processes';
import { q, rowOf } from './query';
import { hasEvent, tallied } from './scans';
import { TALLY } from './sql-parts';
import type { Logs, Ref, Seen, Subject } from './subject';
import { readUsers, userSubject } from './users/users';

/** An object that some stored event shows. */
type Shown<Found extends Subject = Subject> = Found & { isTextOnly: boolean };
export type Opened<Found extends Subject = Subject> = Shown<Found> & { seen: Seen };

/** The text of events is read only for an object that no column names. */
export async function shown<Found extends Subject>(
  logs: Logs,
  subject: Found | undefined,
): Promise<Shown<Found> | undefined> {
  if (!subject) return undefined;
  if (await hasEvent(logs.db, subject.named)) return { ...subject, isTextOnly: false };
  return subject.mentioned && (await hasEvent(logs.db, subject.mentioned))
    ? { ...subject, named: subject.mentioned, isTextOnly: true }
    : undefined;
}

export async function opened<Found extends Subject>(
  logs: Logs,
  subject: Found | undefined,
): Promise<Opened<Found> | undefined> {
  const object = await shown(logs, subject);
  if (!object) return undefined;
  const { named } = object;
  const seen = await rowOf<Seen>(
    logs.db,
    tallied(named, q`SELECT ${TALLY} FROM events WHERE ${named}`),
  );
  return { ...object, seen };
}

export async function findUser(logs: Logs, id: string) {
  const user = (await readUsers(logs)).find(id);
  return user && { ...userSubject(user), user };
}

export async function findObject(logs: Logs, { kind, id }: Pick<Ref, 'kind' | 'id'>) {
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
