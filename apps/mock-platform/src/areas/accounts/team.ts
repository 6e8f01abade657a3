import { describeChanges } from '@parapet/platform-server/changes';
import { notFound } from '@parapet/platform-server/errors';
import {
  ACCOUNT_GONE,
  exportEntry,
  lastAdministrator,
  managedAtProvider,
  requireUsablePassword,
  ROLE_CHANGED,
  SIGNED_OUT,
  wrongPassword,
  type Notice,
} from '@parapet/platform-server/team';
import { requireVersion } from '@parapet/platform-server/versions';
import { accountIdOf } from '../../data/account-ids';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { Session } from '../../world/world';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';
import { accountsOf, changesOf } from './handlers';
import { nameOfRole } from './roles';

const ADMINISTRATOR = 'Administrator';

/** Signing in asks for none, so any will do as the current one until one is set. */
const passwordsOf = defineTenantState(() => new Map<string, string>());

function findAccount(tenant: Tenant, id: string) {
  const account = accountsOf(tenant).find((each) => each.id === id);
  if (!account) throw notFound('account', id);
  return account;
}

function withPassword(tenant: Tenant, id: string) {
  const account = findAccount(tenant, id);
  if (account.signIn === 'sso') throw managedAtProvider(account.name);
  return account;
}

function requireAnotherAdministrator(tenant: Tenant, id: string) {
  const [first, second] = accountsOf(tenant).filter(({ role }) => role === ADMINISTRATOR);
  if (first?.id === id && !second) throw lastAdministrator(first.name);
}

function endSessions({ world }: Tenant, id: string, notice: Notice, kept?: Session) {
  const ending = world.sessions
    .all()
    .filter(
      (each) => !each.ended && each !== kept && accountIdOf(each.person.account.userName) === id,
    );
  world.live.sendEach((session) => (ending.includes(session) ? notice : undefined));
  for (const session of ending) session.ended = true;
  return `Sessions ended: ${ending.length}`;
}

function setPassword(tenant: Tenant, id: string, password: string, kept: Session) {
  const { name } = withPassword(tenant, id);
  requireUsablePassword(password);
  passwordsOf(tenant).set(id, password);
  const detail = endSessions(tenant, id, SIGNED_OUT, kept);
  tenant.audit({ action: 'Changed a password', target: name, detail });
}

/** A role is a label here: the scenario decides each person's rights. */
export const teamHandlers = {
  addAccount({ body: { email = '', ...body }, tenant }) {
    const name = claimName(body.name, accountsOf(tenant), 'account');
    const role = nameOfRole(tenant, body.roleId);
    requireUsablePassword(body.password);
    const { added } = changesOf(tenant);
    const id = `account-${added.length + 1}`;
    added.push({ id, name, email, role, signIn: 'password', mfa: 'disabled' });
    const detail = describeChanges({ Role: [undefined, role] });
    tenant.audit({ action: 'Added an account', target: name, detail });
  },

  setAccountRole({ path: { id }, body, tenant }) {
    const { name, role: before } = withPassword(tenant, id);
    const role = nameOfRole(tenant, body.roleId);
    requireVersion(body.version, before, `The role of ${name}`);
    if (role === before) return;
    requireAnotherAdministrator(tenant, id);
    changesOf(tenant).roles.set(id, role);
    endSessions(tenant, id, ROLE_CHANGED);
    const detail = describeChanges({ Role: [before, role] });
    tenant.audit({ action: 'Changed a role', target: name, detail });
  },

  setAccountPassword: ({ path, body, tenant, session }) =>
    setPassword(tenant, path.id, body.password, session),

  changeOwnPassword({ body: { currentPassword, password }, tenant, person, session }) {
    const id = accountIdOf(person.account.userName);
    if ((passwordsOf(tenant).get(id) ?? currentPassword) !== currentPassword) throw wrongPassword();
    setPassword(tenant, id, password, session);
  },

  signOutAccount({ path: { id }, tenant, session }) {
    const { name } = findAccount(tenant, id);
    const detail = endSessions(tenant, id, SIGNED_OUT, session);
    tenant.audit({ action: 'Signed an account out', target: name, detail });
  },

  removeAccount({ path: { id }, tenant }) {
    const { name, role } = findAccount(tenant, id);
    requireAnotherAdministrator(tenant, id);
    changesOf(tenant).removed.add(id);
    endSessions(tenant, id, ACCOUNT_GONE);
    const detail = describeChanges({ Role: [role, undefined] });
    tenant.audit({ action: 'Removed an account', target: name, detail });
  },

  recordExport: ({ body, tenant }) => tenant.audit(exportEntry(body)),
} satisfies HandlerGroup;
