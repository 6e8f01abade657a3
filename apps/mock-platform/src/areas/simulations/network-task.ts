import type { RequestBody, Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { badRequest } from '@parapet/platform-server/errors';
import { customerOf, defineTenantState, homeOf, type Tenant } from '../../world/tenant';
import type { World } from '../../world/world';
import { exploitDetection } from './detections';
import { guidOf, settingsOf } from './estate';
import { startRun, trackRun, type NewRun } from './runs';

const SMS_IP = '10.20.250.30';
const DURATION_MS = 12_000;
const LOCK_SECONDS = 600;

const taskOf = defineTenantState((): { startedAt?: number } => ({}));

const networkRun = (tenant: Tenant, smsName: string): NewRun => ({
  kind: 'network',
  target: smsName,
  durationMs: DURATION_MS,
  breaksOff: settingsOf(tenant).networkOutcome !== 'success',
  detect: () => exploitDetection(tenant, { hostname: smsName, device_ip: SMS_IP }),
});

/** Gives each company the run that its scenario says someone else has started. */
export function resumeNetworkTasks(world: World) {
  const { smsName, lastNetworkRunAgoMs } = world.scenario.simulations;
  if (!smsName || lastNetworkRunAgoMs === undefined) return;
  const { first } = world.people;
  const startedAt = Math.max(0, world.clock.now() - lastNetworkRunAgoMs);
  const customers = world.account.customers.flatMap(({ id }) => customerOf(first, id) ?? []);
  for (const tenant of [homeOf(first), ...customers]) {
    taskOf(tenant).startedAt = startedAt;
    trackRun(tenant, networkRun(tenant, smsName), startedAt);
  }
}

export function networkStatus(tenant: Tenant): Schemas['NetworkSimulationStatus'] {
  const { smsName, smsVersion, networkOutcome: outcome } = settingsOf(tenant);
  if (!smsName) return { secondsSinceTrigger: 0 };

  const smsUUID = guidOf(tenant, smsName);
  const sms = { smsName, ...(smsVersion && { smsVersion }), smsUUID, smsIP: SMS_IP };
  const { startedAt } = taskOf(tenant);
  if (startedAt === undefined) return { ...sms, secondsSinceTrigger: 0 };

  const elapsedMs = tenant.world.clock.now() - startedAt;
  const task = { ...sms, secondsSinceTrigger: Math.floor(elapsedMs / 1000) };
  if (elapsedMs < DURATION_MS) return { ...task, status: 'IN_PROGRESS' };
  if (outcome === 'success') return { ...task, status: 'SUCCESS' };
  return { ...task, status: 'FAILED', ...(outcome !== 'unexplained' && { reason: outcome }) };
}

export function startNetworkTask(tenant: Tenant, body: RequestBody<'triggerNetworkSimulation'>) {
  const {
    smsName,
    smsVersion = '',
    smsUUID,
    status,
    secondsSinceTrigger = 0,
  } = networkStatus(tenant);
  if (!smsName || body.smsUUID !== smsUUID || body.smsIP !== SMS_IP) {
    throw refuse('smsUUID and smsIP do not name a connected SMS.', { reason: 'outdated' });
  }
  const [major = 0, minor = 0] = smsVersion.split('.').map((part) => parseInt(part));
  if (!(major > 6 || (major === 6 && minor >= 2))) {
    throw badRequest('The simulation needs SMS 6.2 or later.');
  }
  if (status === 'IN_PROGRESS')
    throw refuse('A simulation is still in progress.', { reason: 'running' });
  if (status === 'SUCCESS' && secondsSinceTrigger < LOCK_SECONDS) {
    const limit = LOCK_SECONDS - secondsSinceTrigger;
    throw refuse(`The next simulation can start in ${limit} s.`, { reason: 'locked', limit });
  }

  startRun(tenant, networkRun(tenant, smsName));
  taskOf(tenant).startedAt = tenant.world.clock.now();
}
