import type { Schemas } from '@parapet/api-contract';
import { badRequest, notFound } from '@parapet/platform-server/errors';
import { among, listPage } from '@parapet/platform-server/list-page';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { emailFeatures, standardStatus } from '../../data/details/user';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';

type Settings = Schemas['EmailPolicySettings'];

const STARTING: Record<string, Settings> = {
  'atp-strict': {
    name: 'Strict protection',
    enabled: true,
    features: emailFeatures(() => 'enabled'),
  },
  'atp-standard': {
    name: 'Standard protection',
    enabled: true,
    features: emailFeatures(standardStatus),
  },
  'dlp-mail-default': { name: 'Sensitive data in email', enabled: true },
};

const savedSettings = defineTenantState(() => new Map<string | null | undefined, Settings>());

const featuresOf = ({ features = [] }: Settings) => features.flatMap((group) => group.features);

function changesOf(before: Settings, after: Settings) {
  const earlier = new Map(featuresOf(before).map(({ name, status }) => [name, status]));
  return describeChanges({
    Name: [before.name, after.name],
    Policy: [before.enabled, after.enabled],
    ...Object.fromEntries(
      featuresOf(after).map(({ name, status }) => [
        name.replaceAll('_', ' '),
        [earlier.get(name), status],
      ]),
    ),
  });
}

/** The account as it stands under the policies that were changed. */
export function underEmailPolicies(tenant: Tenant, user: Schemas['UserAccount']) {
  const before = user.services?.exchange;
  const saved = savedSettings(tenant);
  if (!before || saved.size === 0) return user;
  const exchange = { ...before };
  if (saved.get(before.dlpPolicyId)?.enabled === false) exchange.dlpPolicyId = null;
  const threat = saved.get(before.atpPolicyId);
  if (threat) {
    const isOptimised = featuresOf(threat).every(({ status }) => status === 'enabled');
    const status = isOptimised ? 'enabledAndOptimized' : 'enabledButNotOptimized';
    exchange.atpPolicyStatus = threat.enabled ? status : 'disabled';
    exchange.atpFeatures = threat.enabled ? threat.features : emailFeatures(() => 'disabled');
  }
  return { ...user, services: { ...user.services, exchange } };
}

function policiesOf(tenant: Tenant): Schemas['EmailPolicy'][] {
  const { catalog } = tenant;
  const assigned = catalog.objects.list('user').flatMap(({ id }) => {
    const exchange = catalog.describe('user', id).services?.exchange;
    return [exchange?.atpPolicyId, exchange?.dlpPolicyId];
  });
  return Object.entries(STARTING).map(([id, starting]) => {
    const settings = savedSettings(tenant).get(id) ?? starting;
    const type = starting.features ? 'threat' : 'dataLoss';
    const mailboxCount = assigned.filter((each) => each === id).length;
    return { id, name: settings.name, type, settings, version: versionOf(settings), mailboxCount };
  });
}

function policyOf(tenant: Tenant, id: string) {
  const policy = policiesOf(tenant).find((each) => each.id === id);
  if (!policy) throw notFound('email protection policy', id);
  return policy;
}

export const emailPolicyHandlers = {
  listEmailPolicies: ({ query, tenant }) =>
    listPage(
      policiesOf(tenant).filter(({ type }) => among(query.type, type)),
      query,
      (row) => [row.name],
    ),

  getEmailPolicy: ({ path, tenant }) => policyOf(tenant, path.id),

  saveEmailPolicy({ path, body, tenant }) {
    const { id, type, settings } = policyOf(tenant, path.id);
    requireVersion(body.version, settings, 'The policy');
    const others = policiesOf(tenant).filter((other) => other.id !== id);
    const name = claimName(body.name, others, 'email protection policy');
    if (type === 'dataLoss' && body.features?.length) {
      throw badRequest('A data loss prevention policy has no features.');
    }
    // A feature that the request leaves out stays as it was.
    const stated = [...featuresOf(body), ...featuresOf(settings)];
    const features =
      settings.features &&
      emailFeatures(
        (feature) => stated.find((each) => each.name === feature)?.status ?? 'disabled',
      );
    const saved = { name, enabled: body.enabled, features };
    savedSettings(tenant).set(id, saved);
    const detail = changesOf(settings, saved);
    tenant.audit({ action: 'Changed an email protection policy', target: name, detail });
  },
} satisfies HandlerGroup;
