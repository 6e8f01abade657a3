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

function accountOf({ account, world }: Person): Account {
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
  return [...tenant.people.map(accountOf), ...colleagues].map((each) =>
    required && each.mfa === 'disabled' ? { ...each, mfa: 'due' } : each,
  );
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
