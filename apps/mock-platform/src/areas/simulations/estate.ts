import { createHash } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { refusal } from './address-checks';

export const settingsOf = (tenant: Tenant) => tenant.world.scenario.simulations;

/** The same for the same seed and name, and different for each tenant. */
export const guidOf = (tenant: Tenant, name: string) =>
  createHash('sha256')
    .update(`${tenant.seed} ${name}`)
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');

const appliancesOf = defineTenantState((tenant) =>
  settingsOf(tenant).appliances.map(({ kind, hostname, ip, health }) => ({
    health,
    device: { hostname, device_ip: ip, device_id: guidOf(tenant, hostname), product_id: kind },
  })),
);

export function deviceList(tenant: Tenant): Schemas['SimulationDeviceList'] {
  const devices = appliancesOf(tenant).map(({ device }) => device);
  const of = (kind: string) => devices.filter((device) => device.product_id === kind);
  return { xnsDeviceList: of('xns'), ddiDeviceList: of('ddi'), tpDeviceList: of('tp') };
}

type Trigger = Schemas['AnomalySimulationRequest' | 'ThreatActorSimulationRequest'];

export function applianceFor(tenant: Tenant, body: Trigger) {
  const appliance = appliancesOf(tenant).find(({ device }) => device.device_id === body.guid);
  if (!appliance) throw refusal(132333, 'guid is not the device_id of a listed appliance.');

  const { hostname, device_ip, product_id } = appliance.device;
  const expected = [
    ['source_host', hostname],
    ['source_ip', device_ip],
    ['product_code', product_id],
  ] as const;
  const wrong = expected.find(([field, value]) => body[field] !== value);
  if (wrong) throw refusal(132333, `${wrong[0]} must be "${wrong[1]}" for this appliance.`);
  return appliance;
}

export const clustersOf = (tenant: Tenant): Schemas['SimulationCluster'][] =>
  settingsOf(tenant).clusters.map((name) => ({ id: guidOf(tenant, name), name }));
