import { forbidden } from '@parapet/platform-server/errors';
import { listPage } from '@parapet/platform-server/list-page';
import { managedAtProvider, requireUsablePassword } from '@parapet/platform-server/team';
import { versionOf } from '@parapet/platform-server/versions';
import {
  addAccount,
  removeAccount,
  setPassword,
  setRole,
  signOutAccount,
} from '../identity/manage-accounts';
import { ROLE_IDS, ROLE_NAMES } from '../identity/role-names';
import { ROLE_DESCRIPTIONS, roleOf } from '../identity/roles';
import type { HandlerGroup } from './types';

export const accountHandlers = {
  listAccounts({ query, platform: { people } }) {
    const rows = people.accounts.all().map(({ id, name, email = '', role, ...account }) => ({
      id,
      name,
      email,
      role: ROLE_NAMES[role],
      roleId: role,
      roleVersion: versionOf(role),
      signIn: account.passwordHash ? ('password' as const) : ('sso' as const),
      mfa: account.passwordHash ? ('disabled' as const) : ('provider' as const),
      sessions: people.sessions.of(id).length,
      lastSignIn: account.lastSignIn,
    }));
    return listPage(rows, { ...query, sort: 'name' }, (row) => [row.name, row.email, row.role]);
  },

  listRoles({ query, platform: { people } }) {
    const rows = ROLE_IDS.map((id) => ({
      id,
      name: ROLE_NAMES[id],
      description: ROLE_DESCRIPTIONS[id],
      accountCount: people.accounts.all().filter(({ role }) => role === id).length,
    }));
    return listPage(rows, query, ({ name, description }) => [name, description]);
  },

  listIdentityProviders({ query, issuer }) {
    const protocol = 'OpenID Connect';
    const rows = issuer ? [{ id: 'oidc', name: issuer, protocol, enabled: true }] : [];
    return listPage(rows, query, ({ name }) => [name, protocol]);
  },

  async addAccount({ body: { roleId, ...wanted }, platform, user }) {
    await addAccount(platform.people, user.name, { ...wanted, role: roleOf(roleId, ROLE_IDS) });
  },

  setAccountRole: ({ path, body: { roleId, version }, platform, user }) =>
    setRole(platform.people, user.name, path.id, roleOf(roleId, ROLE_IDS), version),

  setAccountPassword: ({ path, body, platform, user, session }) =>
    setPassword(platform.people, user.name, path.id, body.password, session),

  signOutAccount: ({ path, platform, user, session }) =>
    signOutAccount(platform.people, user.name, path.id, session),

  removeAccount: ({ path, platform, user }) => removeAccount(platform.people, user.name, path.id),

  async changeOwnPassword({ body, platform: { people }, user, session, confirmPassword }) {
    const account = people.accounts.find(user.id);
    if (!account) throw forbidden('Only an account has a password.');
    if (!account.passwordHash) throw managedAtProvider(account.name);
    requireUsablePassword(body.password);
    await confirmPassword(body.currentPassword);
    await setPassword(people, user.name, user.id, body.password, session);
  },
} satisfies HandlerGroup;
