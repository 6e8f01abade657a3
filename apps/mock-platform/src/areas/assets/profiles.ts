import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { deviceProfiles, userProfiles } from '../../data/details/identity';
import { describeRisk, type Asset } from '../../data/details/risk';
import { isSeeded, type View } from '../../data/details/view';
import type { Entry } from '../../data/entries';
import type { HandlerGroup } from '../types';

const KIND_OF_ASSET_TYPE = { 8: 'host', 9: 'cloud', 10: 'cloud', 11: 'user' } as const;
const NO_PROFILES = { aad: [], opa: [] };

const riskOf = (asset: Entry, view: View): Schemas['AssetRisk'] =>
  isSeeded(asset)
    ? describeRisk(asset as Asset, view)
    : { assetId: asset.id, riskScore: null, historyScoreList: [] };

export const assetHandlers = {
  getAssetRisk: ({ path, tenant: { catalog } }) =>
    riskOf(catalog.get(KIND_OF_ASSET_TYPE[path.type], path.id), catalog.view),

  getWorkbenchAssetRisk({ path, tenant: { catalog } }) {
    const named = catalog.alerts.get(path.id).objects.map(catalog.objects.current);
    const asset = Object.values(KIND_OF_ASSET_TYPE)
      .map((kind) => catalog.find(kind, path.uuid))
      .find((entry) => entry && named.includes(entry));
    if (!asset) throw notFound(`asset of ${path.id}`, path.uuid);
    return riskOf(asset, catalog.view);
  },

  getDeviceProfiles({ path, tenant: { catalog } }) {
    const host = catalog.get('host', path.id);
    return isSeeded(host) ? deviceProfiles(host, catalog.view) : NO_PROFILES;
  },

  getUserProfiles({ path, tenant: { catalog } }) {
    const user = catalog.get('user', path.id);
    return isSeeded(user) ? userProfiles(user, catalog.view) : NO_PROFILES;
  },
} satisfies HandlerGroup;
