import { once } from 'node:events';
import type { Exception } from '@parapet/detection/exceptions/exception';
import { exceptionEntry, EXCEPTIONS_APPLIED } from '@parapet/platform-server/exceptions/describe';
import { requireRoom, type SavedException } from '@parapet/platform-server/exceptions/read-input';
import { Mutex } from 'async-mutex';
import type { User } from '../identity/user';
import type { Platform } from '../platform';
import { audit } from '../workspace/audit';
import { deleteExceptions, savedExceptions, writeExceptions } from './stored-exceptions';

/** An answer waits this long for its change to be applied, which a long import may hold up. */
const PATIENCE_MS = 5000;

const oneAtATime = new Mutex();

interface Change {
  save?: Exception[];
  remove?: Exception[];
}

/** `decide` is given the exceptions as they stand, and may throw to refuse. */
export async function changeExceptions(
  { workspace, imports, events }: Platform,
  user: User,
  decide: (saved: SavedException[]) => Change,
) {
  await oneAtATime.runExclusive(() =>
    workspace.db.transaction(async (sql) => {
      const saved = await savedExceptions(sql);
      const { save = [], remove = [] } = decide(saved);
      requireRoom(saved, save);
      await writeExceptions(sql, save);
      await deleteExceptions(
        sql,
        remove.map(({ id }) => id),
      );
      const earlier = ({ id }: Exception) => saved.find((each) => each.id === id);
      const entries = [
        ...save.map((each) => exceptionEntry(earlier(each), each)),
        ...remove.map((each) => exceptionEntry(each, undefined)),
      ];
      for (const entry of entries) await audit(sql, { actor: user.name, ...entry });
    }),
  );
  // It is saved, so a failure here is no failure of the call: the list shows it as still applying.
  const applied = imports.applyExceptions().then(
    () => events.emit('event', EXCEPTIONS_APPLIED),
    (error: unknown) => console.error(error),
  );
  await Promise.race([applied, once(AbortSignal.timeout(PATIENCE_MS), 'abort')]);
}
