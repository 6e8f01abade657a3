import { createHash } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { DAY, MINUTE } from '../../data/time';
import type { TechniqueId } from '../../data/vocabulary/techniques';
import type { NewAlert } from '../../world/catalog/alerts';
import type { Tenant } from '../../world/tenant';
import { guidOf } from './estate';
import { ANOMALIES, CAMPAIGNS, INSIGHT_SCRIPTS, SCRIPTS } from './stories';

export type Detection = Omit<NewAlert, 'at'>;
type Ref = Schemas['ObjectRef'];
type Device = Pick<Schemas['SimulationDevice'], 'hostname' | 'device_ip'>;

const step = (
  techniqueId: TechniqueId,
  description: string,
  objects: Ref[],
  verb = 'connected to',
) => ({
  techniqueId,
  description,
  objects,
  verb,
});

const address = (tenant: Tenant, objectName: string) =>
  tenant.catalog.addObject({ kind: 'ip', objectName });

/** The company's own host of this name, or else a new one. */
function endpoint(tenant: Tenant, hostname: string): Ref {
  const known = tenant.catalog.find('host', hostname.toLowerCase());
  if (known) return { kind: 'host', id: known.id, name: known.name };
  return tenant.catalog.addObject({ kind: 'host', id: guidOf(tenant, hostname), hostname });
}

const label = ({ hostname, device_ip }: Device) => `${hostname} (${device_ip})`;

/** The appliance's part in an alert: it is named, and its address opens. */
const replayedBy = (tenant: Tenant, device: Device, first: Ref, what: string) => ({
  description: `${label(device)} ${what}.`,
  objects: [address(tenant, device.device_ip), first],
  verb: 'observed',
});

export function anomalyDetection(
  tenant: Tenant,
  useCase: Schemas['AnomalyUseCase'],
  device: Device,
  clientIp: string,
  serverIps: string[],
): Detection {
  const { name, score, technique, act } = ANOMALIES[useCase];
  const client = address(tenant, clientIp);
  return {
    name,
    score,
    source: `Network sensor ${device.hostname}`,
    summary: `Simulation, replayed by ${label(device)}. After seven days of ordinary traffic, ${clientIp} ${act} ${serverIps.join(', ')}.`,
    objects: [client],
    steps: [
      {
        ...replayedBy(tenant, device, client, "began to learn the network's usual traffic"),
        earlierMs: 7 * DAY,
      },
      ...serverIps.map((ip) =>
        step(technique, `${clientIp} ${act} ${ip}.`, [client, address(tenant, ip)]),
      ),
    ],
  };
}

export function campaignDetection(
  tenant: Tenant,
  useCase: Schemas['ThreatActorUseCase'],
  device: Device,
  addresses: (readonly [string, string])[],
): Detection {
  const { name, score, steps } = CAMPAIGNS[useCase];
  const pairs = addresses.map(([hostname, ip]) => {
    const id = guidOf(tenant, hostname);
    const host = tenant.catalog.addObject({ kind: 'host', id, hostname, last_ip_used: ip });
    return { host, ip: address(tenant, ip) };
  });
  const hostsAt = (indexes: number[]) => indexes.flatMap((index) => pairs[index]?.host ?? []);
  const cast = addresses.map(([hostname, ip]) => `${hostname} (${ip})`).join(', ');
  return {
    name,
    score,
    source: `Network sensor ${device.hostname}`,
    summary: `Simulation, replayed by ${label(device)}. The attack spread across ${cast}.`,
    objects: pairs.map(({ host }) => host),
    steps: [
      ...hostsAt([0]).map((first) => replayedBy(tenant, device, first, 'began the replay')),
      ...pairs.map(({ host, ip }) => ({
        description: `${host.name} used the address ${ip.name}.`,
        objects: [host, ip],
        verb: 'used',
      })),
      ...steps.map(({ technique, description, between }) =>
        step(technique, description, hostsAt(between), 'attacked'),
      ),
    ],
  };
}

function scriptStep(key: Schemas['DemoArchiveKey'], host: Ref) {
  const { technique, act } = SCRIPTS[key];
  return step(technique, `A demo script on ${host.name} stood for an attack that ${act}.`, [host]);
}

export function scriptDetection(
  tenant: Tenant,
  key: Schemas['DemoArchiveKey'],
  hostname: string,
): Detection {
  const { name, score } = SCRIPTS[key];
  const told = scriptStep(key, endpoint(tenant, hostname));
  const summary = `Simulation. ${told.description}`;
  return { name, score, source: 'Endpoint sensor', summary, objects: told.objects, steps: [told] };
}

export function markerDetection(tenant: Tenant, marker: string, hostname: string): Detection {
  return {
    name: 'Simulation marker in a command line',
    score: 20,
    source: 'Sysmon 1',
    summary: `Simulation. cmd.exe /c echo ${marker} ran on ${hostname}.`,
    objects: [endpoint(tenant, hostname)],
  };
}

export function insightDetection(tenant: Tenant, hostname: string): Detection {
  const host = endpoint(tenant, hostname);
  return {
    name: 'Discovery, credential theft and persistence on one endpoint',
    score: 88,
    source: 'Endpoint sensor',
    summary: `Simulation. Three techniques within an hour on ${host.name} make one attack.`,
    objects: [host],
    steps: INSIGHT_SCRIPTS.map((key) => scriptStep(key, host)),
  };
}

export function callbackDetection(tenant: Tenant, device: Device, callerIp: string): Detection {
  const caller = address(tenant, callerIp);
  const server = tenant.catalog.addObject({ kind: 'domain', objectName: 'callback-test.example' });
  const description = `${callerIp} called the test address that stands for ${server.name}.`;
  return {
    name: 'Command-and-control callback',
    score: 61,
    source: `Network sensor ${device.hostname}`,
    summary: `Simulation, seen by ${label(device)}. ${description}`,
    objects: [caller],
    steps: [
      replayedBy(tenant, device, caller, 'saw the request'),
      step('T1071.001', description, [caller, server]),
    ],
  };
}

export function exploitDetection(tenant: Tenant, sms: Device): Detection {
  const [attacker, target] = [address(tenant, '198.51.100.250'), address(tenant, sms.device_ip)];
  const description = `Traffic from ${attacker.name} to ${label(sms)} matched an exploit filter and was blocked.`;
  return {
    name: 'Exploit attempt blocked at the network edge',
    score: 54,
    source: `TippingPoint SMS ${sms.hostname}`,
    summary: `Simulation. ${description}`,
    objects: [target],
    steps: [step('T1190', description, [attacker, target], 'attacked')],
  };
}

export function signInDetection(tenant: Tenant, userName: string): Detection {
  const user = tenant.catalog.addObject({
    kind: 'user',
    userId: guidOf(tenant, userName),
    userName,
    emailAddress: `${userName}@corp.example`,
  });
  const signIn = (ip: string, city: string) =>
    step(
      'T1078.004',
      `${userName} signed in from ${city} (${ip}).`,
      [user, address(tenant, ip)],
      'signed in from',
    );
  return {
    name: 'Sign-ins from two distant places',
    score: 77,
    source: 'Identity sensor',
    summary: `Simulation. ${userName} signed in from Lisbon and, six minutes later, from Auckland.`,
    objects: [user],
    steps: [
      { ...signIn('192.0.2.251', 'Lisbon'), earlierMs: 6 * MINUTE },
      signIn('203.0.113.251', 'Auckland'),
    ],
  };
}

export function containerDetection(
  tenant: Tenant,
  cluster: Schemas['SimulationCluster'],
): Detection {
  const container = tenant.catalog.addObject({
    kind: 'container',
    containerId: createHash('sha256').update(cluster.id).digest('hex'),
    name: `simulation-${cluster.name}`,
    command: ['/bin/sh'],
    args: ['-c', 'echo simulation'],
  });
  const description = `A shell was started in ${container.name}, in the cluster ${cluster.name}.`;
  return {
    name: 'Shell started in a container',
    score: 58,
    source: 'Container sensor',
    summary: `Simulation. ${description}`,
    objects: [container],
    steps: [step('T1609', description, [container])],
  };
}
