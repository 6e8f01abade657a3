import type { Schemas } from '@parapet/api-contract';
import { listPage } from '@parapet/platform-server/list-page';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { accountIdOf } from '../../data/account-ids';
import { HOUR } from '../../data/time';
import { ANALYSTS } from '../../data/vocabulary/company';
import type { Person } from '../../world/world';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { idOfRole } from './roles';

type Account = Schemas['ConsoleAccount'];

const COLLEAGUES: Record<
  (typeof ANALYSTS)[number]['id'],
  Pick<Account, 'role' | 'signIn' | 'mfa'>
> = {
  'analyst-priya': { role: 'Incident responder', signIn: 'password', mfa: 'enabled' },
  'analyst-tomas': { role: 'Security analyst', signIn: 'password', mfa: 'disabled' },
  'analyst-yuki': { role: 'Threat hunter', signIn: 'sso', mfa: 'provider' },
  'analyst-daniel': { role: 'Security analyst', signIn: 'password', mfa: 'disabled' },
};

const policyOf = defineTenantState((): Schemas['MfaPolicy'] => ({
  required: false,
  methods: ['app', 'securityKey'],
}));

/** What the `team` extension has changed. */
export const changesOf = defineTenantState(() => ({
  added: [] as Account[],
  removed: new Set<string>(),
  roles: new Map<string, string>(),
}));

function accountOf(person: Person): Account {
  const { account, world } = person;
  const hasPassword = account.userType === 'root';
  const mfa = account.prompts?.mfa === 'user' ? 'disabled' : 'enabled';
  return {
    id: accountIdOf(account.userName),
    name: account.displayName,
    email: account.email,
    role: account.role,
    signIn: hasPassword ? 'password' : 'sso',
    mfa: hasPassword ? mfa : 'provider',
    lastSignIn: world.epochMs,
    sessions: world.sessions
      .all()
      .filter((each) => each.person === person && each.cookie && !world.sessions.endReason(each))
      .length,
  };
}

/** The world's people, and the analysts who own the sample alerts. */
export function accountsOf(tenant: Tenant): Account[] {
  const { epochMs, scenario } = tenant.world;
  const colleagues = (scenario.size === 'empty' ? [] : ANALYSTS).map(({ id, name }, index) => ({
    id,
    name,
    email: `${name.toLowerCase().replace(/\B\w+ /, '.')}@corp.example`,
    lastSignIn: epochMs - 3 ** (index + 1) * HOUR,
    ...COLLEAGUES[id],
  }));
  const { required } = policyOf(tenant);
  const { added, removed, roles } = changesOf(tenant);
  return [...tenant.people.map(accountOf), ...colleagues, ...added]
    .filter(({ id }) => !removed.has(id))
    .map((each) => {
      const role = roles.get(each.id) ?? each.role;
      const mfa = required && each.mfa === 'disabled' ? 'due' : each.mfa;
      return { ...each, mfa, role, roleId: idOfRole(tenant, role), roleVersion: versionOf(role) };
    });
}

export const accountHandlers = {
  listAccounts: ({ query, tenant }) =>
    listPage(accountsOf(tenant), { ...query, sort: 'name' }, (row) => [
      row.name,
      row.email,
      row.role,
    ]),

  getMfaPolicy: ({ tenant }) => ({ ...policyOf(tenant), version: versionOf(policyOf(tenant)) }),

  saveMfaPolicy({ body, tenant }) {
    requireVersion(body.version, policyOf(tenant), 'The MFA policy');
    const { required } = body;
    const methods = [...new Set(body.methods)];
    const before = policyOf(tenant);
    const detail = describeChanges({
      'MFA required': [before.required, required],
      Methods: [before.methods, methods],
    });
    Object.assign(policyOf(tenant), { required, methods });
    for (const { prompts } of tenant.people.map(({ account }) => account)) {
      if (required && tenant.isHome && prompts?.mfa === 'company') prompts.mfa = 'none';
    }
    tenant.audit({ action: 'Changed the MFA policy', detail });
  },
} satisfies HandlerGroup;
