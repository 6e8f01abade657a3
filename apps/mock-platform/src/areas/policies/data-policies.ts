import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { listPage } from '@parapet/platform-server/list-page';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { DATA_POLICIES } from '../../data/vocabulary/company';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';

const savedSettings = defineTenantState(() => new Map<string, Schemas['DataPolicySettings']>());

export const dataPolicyName = (tenant: Tenant, id: string) => savedSettings(tenant).get(id)?.name;

function policiesOf(tenant: Tenant): Schemas['DataPolicy'][] {
  const { movements, view } = tenant.catalog;
  const newestFirst = [...movements.values()].sort((a, b) => a.ago - b.ago);
  return Object.entries(DATA_POLICIES).map(([dataType, { policyId: id, policyName }]) => {
    const matches = newestFirst.filter((movement) => movement.dataType === dataType);
    const [last] = matches;
    // They start by only logging, which is why the sample data's copies went through.
    const settings = savedSettings(tenant).get(id) ?? {
      name: policyName,
      enabled: true,
      action: 'log',
      channels: ['web', 'email', 'removable', 'share'],
    };
    return {
      id,
      name: settings.name,
      dataType,
      settings,
      version: versionOf(settings),
      matchCount: matches.length,
      lastMatch: last && view.millis(last.ago),
      lastEdgeId: last?.edgeId,
    };
  });
}

function policyOf(tenant: Tenant, id: string) {
  const policy = policiesOf(tenant).find((each) => each.id === id);
  if (!policy) throw notFound('data policy', id);
  return policy;
}

export const dataPolicyHandlers = {
  listDataPolicies: ({ query, tenant }) =>
    listPage(policiesOf(tenant), query, ({ name, dataType }) => [name, dataType]),

  getDataPolicy: ({ path, tenant }) => policyOf(tenant, path.id),

  saveDataPolicy({ path, body, tenant }) {
    const { id, settings } = policyOf(tenant, path.id);
    requireVersion(body.version, settings, 'The policy');
    const others = policiesOf(tenant).filter((other) => other.id !== id);
    const name = claimName(body.name, others, 'data policy');
    const { enabled, action, channels } = body;
    savedSettings(tenant).set(id, { name, enabled, action, channels });
    const detail = describeChanges({
      Name: [settings.name, name],
      Policy: [settings.enabled, enabled],
      Action: [settings.action, action],
      Channels: [settings.channels, channels],
    });
    tenant.audit({ action: 'Changed a data policy', target: name, detail });
  },
} satisfies HandlerGroup;
