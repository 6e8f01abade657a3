import type { Schemas } from '@parapet/api-contract';
import { among, listPage } from '@parapet/platform-server/list-page';
import { hasRight } from '@parapet/platform-server/rights';
import { connectivityOf } from '../../data/details/host';
import type { Entry } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';
import { hasTag, nameOf, valuesOf } from '../assets/tag-lists';
import { tagsOf } from '../assets/tags';
import { eventsOf } from '../events/records';
import type { HandlerGroup } from '../types';
import { inNetworkGroup } from './network-groups';

const ASSET_KINDS = [
  ['device', 'host'],
  ['user', 'user'],
  ['cloudAsset', 'cloud'],
] as const;

/** From the index alone: describing every host of a large company would take seconds. */
function endpointRow(host: Entry<'host'>, { view }: Catalog): Schemas['EndpointRow'] {
  const { id, name, verdict, facts, ago } = host;
  const given: Partial<Schemas['Host']> = host.given ?? {};
  const state = given.endpoint_connectivity ?? (facts && connectivityOf(host));
  return {
    id,
    name,
    verdict,
    type: given.type ?? facts?.platform.type,
    os: given.os?.name ?? facts?.platform.os.name,
    address: given.last_ip_used ?? facts?.address,
    user: facts?.user && view.ref(facts.user),
    connectivity: state === 'connected' || state === 'disconnected' ? state : 'unknown',
    riskScore: facts?.score,
    alertCount: host.alerts?.length ?? 0,
    lastSeen: view.millis(ago),
  };
}

function loggedOf(host: Entry, catalog: Catalog) {
  const events = eventsOf(catalog).about(host);
  return { eventCount: events.length, firstSeen: events.at(-1)?.time };
}

function mobileRow(entry: Entry<'mobile'>, catalog: Catalog): Schemas['MobileRow'] {
  const { basicDeviceType: type, osVersion, hardwareModel } = catalog.describe('mobile', entry.id);
  const user = entry.related.find(({ kind }) => kind === 'user');
  return {
    id: entry.id,
    name: entry.name,
    verdict: entry.verdict,
    platform: type == null ? undefined : type === 1 ? 'android' : 'ios',
    osVersion: osVersion ?? undefined,
    model: hardwareModel ?? undefined,
    user: user && catalog.view.ref(user),
    lastSeen: catalog.view.millis(entry.ago),
  };
}

export const inventoryHandlers = {
  listEndpoints({ query, world, person, tenant }) {
    // Only a list with no agents to show has room for events, which take long to count.
    const { offers } = world.account;
    const showsEvents = offers !== undefined && !offers.agents;
    const { tagLabel, tagValue, networkGroup } = query;
    const inGroup = networkGroup === undefined ? () => true : inNetworkGroup(tenant, networkGroup);
    const seesTags = (!offers || offers.tags) && hasRight(person.account.rights, 'asd.view');
    const rows = tenant.catalog.objects
      .list('host')
      .map((host) => ({
        ...endpointRow(host, tenant.catalog),
        ...(showsEvents && loggedOf(host, tenant.catalog)),
      }))
      .filter(
        (row) =>
          among(query.verdict, row.verdict) &&
          among(query.connectivity, row.connectivity) &&
          among(query.type, row.type) &&
          inGroup(row.address) &&
          (!tagLabel || hasTag(tagsOf(tenant, row.id), tagLabel, tagValue)),
      );
    const tagsIn = ({ id }: { id: string }) =>
      seesTags ? valuesOf(tagsOf(tenant, id)) : undefined;
    const { items, total } = listPage(rows, query, (row) => [
      row.name,
      row.os,
      row.address,
      row.user?.name,
      ...(tagsIn(row)?.map(nameOf) ?? []),
    ]);
    return { items: items.map((row) => ({ ...row, tags: tagsIn(row) })), total };
  },

  listMobileDevices({ query, tenant: { catalog } }) {
    const { deviceId, deviceName } = query;
    const rows = catalog.objects
      .list('mobile')
      .filter(({ id }) => !deviceId || id === deviceId)
      .filter(({ name }) => !deviceName || name.toLowerCase() === deviceName.toLowerCase())
      .map((device) => mobileRow(device, catalog))
      .filter((row) => among(query.verdict, row.verdict) && among(query.platform, row.platform));
    return listPage(rows, query, (row) => [row.name, row.model, row.user?.name]);
  },

  listAssets({ query, tenant: { catalog } }) {
    const rows = ASSET_KINDS.filter(([type]) => among(query.assetType, type)).flatMap(
      ([assetType, kind]) =>
        catalog.objects
          .list(kind)
          .filter(({ verdict }) => among(query.verdict, verdict))
          .map((asset) => {
            const { kind: _kind, ...summary } = catalog.objects.summarise(asset);
            return { ...summary, assetType, riskScore: asset.facts?.score };
          }),
    );
    return listPage(rows, query, (row) => [row.name, row.detail]);
  },
} satisfies HandlerGroup;
