import { audit } from '../workspace/audit';
import type { Account } from './accounts';
import type { People } from './people';
import type { Limits, Session } from './sessions';
import { localUser, type User } from './user';

const MINUTE_MS = 60_000;
const TEAM_LIMITS = { idleMs: 60 * MINUTE_MS, sessionMs: 12 * 60 * MINUTE_MS };

/** A team has limits unless told otherwise, and a single analyst has none. 0 is none too. */
export function limitsOf({ accounts }: People, given: Limits = {}): Limits {
  const usual: Limits = accounts.exist ? TEAM_LIMITS : {};
  return {
    idleMs: (given.idleMs ?? usual.idleMs) || undefined,
    sessionMs: (given.sessionMs ?? usual.sessionMs) || undefined,
  };
}

/**
 * Begins a session for the account as it was when its holder proved who they are, or for the only
 * user. Gives nothing if that proof no longer counts.
 */
export function signIn(people: People, proved: Account | undefined, how: string, given?: Limits) {
  const { accounts, sessions } = people;
  return people.changing(async (change) => {
    const account = proved && accounts.find(proved.id);
    if (accounts.exist && (!account || account.passwordHash !== proved?.passwordHash)) return;
    if (account) await accounts.save(change, { ...account, lastSignIn: Date.now() });
    const { id, name } = account ?? localUser();
    await audit(change.sql, { actor: name, action: 'Signed in', detail: how });
    return sessions.begin(change, id, limitsOf(people, given));
  });
}

export function signOut(people: People, { session, user }: { session: Session; user: User }) {
  // The session is over at once, even if that cannot be saved.
  people.sessions.forget([session]);
  return people.changing(async (change) => {
    await people.sessions.end(change, [session]);
    await audit(change.sql, { actor: user.name, action: 'Signed out' });
  });
}

/** A name that has no account is left out, since it may be a password typed in the wrong field. */
export const recordFailure = (people: People, name: string | undefined, detail: string) =>
  people.changing(({ sql }) =>
    audit(sql, { actor: name ?? 'Unknown: no account', action: 'Failed to sign in', detail }),
  );
