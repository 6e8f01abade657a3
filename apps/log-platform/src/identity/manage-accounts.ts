import { randomUUID } from 'node:crypto';
import { refuse } from '@parapet/platform-server/causes';
import { describeChanges } from '@parapet/platform-server/changes';
import { notFound } from '@parapet/platform-server/errors';
import {
  ACCOUNT_GONE,
  lastAdministrator,
  managedAtProvider,
  ROLE_CHANGED,
  SIGN_IN_AGAIN,
  SIGNED_OUT,
} from '@parapet/platform-server/team';
import { requireVersion } from '@parapet/platform-server/versions';
import { audit } from '../workspace/audit';
import type { Account } from './accounts';
import type { Change } from './change';
import { claimName } from './names';
import { renameOwner } from './owners';
import { hashPassword } from './passwords';
import type { People } from './people';
import { ROLE_NAMES, type Role } from './role-names';
import type { Session } from './sessions';
import { LOCAL, localUser } from './user';

interface NewAccount {
  name: string;
  email?: string;
  role: Role;
  password: string;
}

/** The first account takes the place of the only user so far, with all that they own and have set. */
async function takeOver(people: People, change: Change, account: Account) {
  if (account.role !== 'administrator') {
    const message = 'The first account must be an administrator.';
    throw refuse(message, { reason: 'firstAdministrator' });
  }
  await renameOwner(change.sql, account);
  await people.sessions.end(change, people.sessions.of(LOCAL), SIGN_IN_AGAIN);
  return ` · Takes over the work and settings of ${localUser().name}`;
}

export async function addAccount(people: People, actor: string, wanted: NewAccount) {
  const { accounts } = people;
  const passwordHash = await hashPassword(wanted.password);
  return people.changing(async (change) => {
    const name = claimName(wanted.name, accounts.all(), 'account');
    const { role, email } = wanted;
    const account = { id: accounts.exist ? randomUUID() : LOCAL, name, email, role, passwordHash };
    const inherited = accounts.exist ? '' : await takeOver(people, change, account);
    await accounts.save(change, account);
    const detail = describeChanges({
      Role: [undefined, ROLE_NAMES[role]],
      Email: [undefined, email],
    });
    const entry = { action: 'Added an account', target: name, detail: detail + inherited };
    await audit(change.sql, { actor, ...entry });
    return account;
  });
}

function changeAccount<Result>(
  people: People,
  id: string,
  work: (change: Change, account: Account) => Promise<Result>,
) {
  return people.changing((change) => {
    const account = people.accounts.find(id);
    if (!account) throw notFound('account', id);
    return work(change, account);
  });
}

function requireAnotherAdministrator({ accounts }: People, { id, name }: Account) {
  if (accounts.all().some((other) => other.role === 'administrator' && other.id !== id)) return;
  throw lastAdministrator(name);
}

function requireOwnAccount({ name, passwordHash }: Account) {
  if (!passwordHash) throw managedAtProvider(name);
}

export const setRole = (people: People, actor: string, id: string, role: Role, version?: string) =>
  changeAccount(people, id, async (change, account) => {
    requireOwnAccount(account);
    requireVersion(version, account.role, `The role of ${account.name}`);
    if (role === account.role) return;
    if (account.role === 'administrator') requireAnotherAdministrator(people, account);
    await people.accounts.save(change, { ...account, role });
    await people.sessions.end(change, people.sessions.of(id), ROLE_CHANGED);
    const detail = describeChanges({ Role: [ROLE_NAMES[account.role], ROLE_NAMES[role]] });
    await audit(change.sql, { actor, action: 'Changed a role', target: account.name, detail });
  });

async function signOutOthers(people: People, change: Change, id: string, kept?: Session) {
  const others = people.sessions.of(id).filter((session) => session !== kept);
  await people.sessions.end(change, others, SIGNED_OUT);
  return `Sessions ended: ${others.length}`;
}

/** Whoever knew the old password is signed out. `kept` is the session that asks. */
export async function setPassword(
  people: People,
  actor: string,
  id: string,
  password: string,
  kept?: Session,
) {
  const passwordHash = await hashPassword(password);
  await changeAccount(people, id, async (change, account) => {
    requireOwnAccount(account);
    await people.accounts.save(change, { ...account, passwordHash });
    const detail = await signOutOthers(people, change, id, kept);
    await audit(change.sql, { actor, action: 'Changed a password', target: account.name, detail });
  });
}

export const signOutAccount = (people: People, actor: string, id: string, kept?: Session) =>
  changeAccount(people, id, async (change, { name }) => {
    const detail = await signOutOthers(people, change, id, kept);
    await audit(change.sql, { actor, action: 'Signed an account out', target: name, detail });
  });

/** Their work stays, under their name: it is stored with each thing that they wrote or own. */
export const removeAccount = (people: People, actor: string, id: string) =>
  changeAccount(people, id, async (change, account) => {
    if (account.role === 'administrator' || people.accounts.all().length === 1) {
      requireAnotherAdministrator(people, account);
    }
    await people.accounts.remove(change, id);
    await people.sessions.end(change, people.sessions.of(id), ACCOUNT_GONE);
    const detail = describeChanges({ Role: [ROLE_NAMES[account.role], undefined] });
    await audit(change.sql, { actor, action: 'Removed an account', target: account.name, detail });
  });
