import { describeChanges } from '@parapet/platform-server/changes';
import { ROLE_CHANGED } from '@parapet/platform-server/team';
import { audit } from '../workspace/audit';
import type { Account, Accounts } from './accounts';
import { LONGEST_NAME, NOT_IN_A_NAME, tidyName } from './names';
import { renameOwner } from './owners';
import type { People } from './people';
import { ROLE_NAMES, type Role } from './role-names';
import { hashOf } from './secrets';

const ACTOR = 'Single sign-on: provider';

/** What an identity provider says of someone. */
export interface Identity {
  issuer: string;
  subject: string;
  name: string;
  email?: string;
  role?: Role;
}

/** Never the name or the address, which a person can often choose at their provider. */
const idOf = ({ issuer, subject }: Identity) =>
  `sso-${hashOf(JSON.stringify([issuer, subject])).slice(0, 32)}`;

export const shownName = (name: string) =>
  tidyName(name.replace(NOT_IN_A_NAME, ' ')).slice(0, LONGEST_NAME).replace(NOT_IN_A_NAME, '');

function freeName(accounts: Accounts, id: string, wanted: string) {
  for (let count = 1; ; count += 1) {
    const name = count === 1 ? wanted : `${wanted} (${count})`;
    if ((accounts.named(name)?.id ?? id) === id) return name;
  }
}

/** Makes the person's account what the provider says. Without a role they have none. */
export function followProvider(people: People, identity: Identity) {
  const { accounts, sessions } = people;
  const id = idOf(identity);
  return people.changing(async (change): Promise<Account | undefined> => {
    const before = accounts.find(id);
    const { role, email } = identity;
    if (!before && !role) return undefined;
    const name = freeName(accounts, id, shownName(identity.name) || id);
    const account = role && { ...before, id, name, email, role };
    if (before && before.name === name && before.email === email && before.role === role) {
      return before;
    }

    await (account ? accounts.save(change, account) : accounts.remove(change, id));
    if (before?.role !== role) await sessions.end(change, sessions.of(id), ROLE_CHANGED);
    if (before?.name !== name) await renameOwner(change.sql, { id, name });
    const detail = describeChanges({
      Name: [before?.name ?? name, name],
      Role: [before && ROLE_NAMES[before.role], role && ROLE_NAMES[role]],
      Email: [before?.email, email],
    });
    const verb = account ? (before ? 'Changed' : 'Added') : 'Removed';
    await audit(change.sql, { actor: ACTOR, action: `${verb} an account`, target: name, detail });
    return account;
  });
}
