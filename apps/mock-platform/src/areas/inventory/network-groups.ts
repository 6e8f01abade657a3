import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { listPage } from '@parapet/platform-server/list-page';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import ipaddr from 'ipaddr.js';
import { describeChanges } from '@parapet/platform-server/changes';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';

const STARTING_GROUPS = {
  'Data centre': ['10.10.0.0/15'],
  Offices: ['10.20.0.0/15'],
  'Cloud networks': ['172.16.0.0/12'],
  'Home offices': ['192.168.0.0/16'],
};

const stateOf = defineTenantState(({ world }) => {
  const groups = Object.entries(world.scenario.size === 'empty' ? {} : STARTING_GROUPS).map(
    ([name, ranges], index): Schemas['NetworkGroup'] => ({ id: `ng-${index + 1}`, name, ranges }),
  );
  return { groups, lastId: groups.length };
});

/** An address alone is a range of one, and a range is named by its first address. */
function toRange(text: string) {
  const [address = '', prefix] = text.trim().split(/\/(.*)/);
  const family = ipaddr.IPv4.isValidFourPartDecimal(address) ? ipaddr.IPv4 : ipaddr.IPv6;
  const bits = prefix ?? (family === ipaddr.IPv4 ? 32 : 128);
  if (!family.isValidCIDR(`${address}/${bits}`)) {
    throw refuse(`"${text.trim()}" is not an address or a range such as 10.30.0.0/16.`, {
      reason: 'notRange',
      field: 'ranges',
      value: text.trim(),
    });
  }
  return `${family.networkAddressFromCIDR(`${address}/${bits}`).toString()}/${Number(bits)}`;
}

function within(ranges: string[]) {
  const list = { inside: ranges.map((range) => ipaddr.parseCIDR(range)) };
  return (address?: string | null) =>
    !!address &&
    ipaddr.isValid(address) &&
    ipaddr.subnetMatch(ipaddr.parse(address), list, 'outside') === 'inside';
}

function groupOf(tenant: Tenant, id: string) {
  const group = stateOf(tenant).groups.find((each) => each.id === id);
  if (!group) throw notFound('network group', id);
  return group;
}

export const inNetworkGroup = (tenant: Tenant, name: string) =>
  within(stateOf(tenant).groups.find((group) => group.name === name)?.ranges ?? []);

export const networkGroupHandlers = {
  listNetworkGroups({ query, tenant }) {
    const addresses = tenant.catalog.objects
      .list('host')
      .map(
        ({ given, facts }) =>
          (given as Schemas['Host'] | undefined)?.last_ip_used ?? facts?.address,
      );
    const rows = stateOf(tenant).groups.map((group) => ({
      ...group,
      version: versionOf(group),
      hostCount: addresses.filter(within(group.ranges)).length,
    }));
    return listPage(rows, query, ({ name, ranges }) => [name, ...ranges]);
  },

  addNetworkGroup({ body, tenant }) {
    const state = stateOf(tenant);
    const name = claimName(body.name, state.groups, 'network group');
    const ranges = [...new Set(body.ranges.map(toRange))];
    state.groups.push({ id: `ng-${++state.lastId}`, name, ranges });
    const detail = ranges.join(', ');
    tenant.audit({ action: 'Added a network group', target: name, detail });
  },

  saveNetworkGroup({ path, body, tenant }) {
    const group = groupOf(tenant, path.id);
    requireVersion(body.version, group, 'The network group');
    const others = stateOf(tenant).groups.filter((other) => other !== group);
    const name = claimName(body.name, others, 'network group');
    const ranges = [...new Set(body.ranges.map(toRange))];
    const detail = describeChanges({ Name: [group.name, name], Ranges: [group.ranges, ranges] });
    Object.assign(group, { name, ranges });
    tenant.audit({ action: 'Changed a network group', target: name, detail });
  },

  removeNetworkGroup({ path, tenant }) {
    const state = stateOf(tenant);
    const group = groupOf(tenant, path.id);
    state.groups = state.groups.filter((other) => other !== group);
    const detail = group.ranges.join(', ');
    tenant.audit({ action: 'Removed a network group', target: group.name, detail });
  },
} satisfies HandlerGroup;
