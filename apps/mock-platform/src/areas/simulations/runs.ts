import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { notifyCaller } from '../notifications/inbox';
import type { Detection } from './detections';
import { settingsOf } from './estate';

type Run = Schemas['SimulationRun'];

const MOST_RUNS = 100;

export const runsOf = defineTenantState(() => ({ items: [] as Run[], started: 0, waiting: 0 }));

interface NewRun extends Pick<Run, 'kind' | 'useCase' | 'target'> {
  /** How long the simulation itself takes, before detection can begin. */
  durationMs?: number;
  breaksOff?: boolean;
  /** Makes the alert and its objects. Absent when no sensor sees the simulation. */
  detect?: () => Detection;
}

function raiseAlert(tenant: Tenant, detection: Detection): string {
  const { world } = tenant;
  const { id, name } = tenant.catalog.addAlert({ ...detection, at: world.clock.now() });
  tenant.relay({ app: 'workbench', type: 'alert', subtype: 'created', data: { id } });
  const customer = tenant.isHome ? '' : `?customer=${encodeURIComponent(tenant.id)}`;
  notifyCaller(tenant, {
    level: 'security',
    application: 'Workbench',
    description: `Simulation detected: ${name}`,
    translations: {
      de: `Simulation erkannt: ${name}`,
      ja: `シミュレーションを検出しました: ${name}`,
    },
    link: `/workbench/${id}${customer}`,
  });
  return id;
}

/** Records a run, and settles it on the world's clock. */
export function startRun(
  tenant: Tenant,
  { durationMs = 0, breaksOff, detect, ...what }: NewRun,
): void {
  const { world } = tenant;
  const runs = runsOf(tenant);
  if (runs.waiting >= MOST_RUNS) {
    const message = `${MOST_RUNS} simulations are already waiting for their alert.`;
    throw refuse(message, { reason: 'quota', limit: MOST_RUNS }, 429);
  }

  const { detects, detectionDelayMs, detectionDeadlineMs } = settingsOf(tenant);
  const submittedAt = world.clock.now();
  const deadlineAt = submittedAt + detectionDeadlineMs;
  const id = `run-${++runs.started}`;
  const run: Run = { id, ...what, status: 'submitted', submittedAt, deadlineAt };
  const announce = () =>
    tenant.relay({ app: 'simulator', type: 'run', subtype: run.status, data: { id } });
  const settle = (time: number, outcome: () => Partial<Run>) =>
    world.clock.at(time, () => {
      runs.waiting--;
      Object.assign(run, outcome());
      announce();
    });

  runs.items = [run, ...runs.items].slice(0, MOST_RUNS);
  runs.waiting++;
  tenant.audit({
    action: 'Ran a simulation',
    target: what.target,
    detail: what.useCase ?? what.kind,
  });
  announce();

  const detectedAt = submittedAt + durationMs + detectionDelayMs;
  if (breaksOff) {
    settle(submittedAt + durationMs, () => ({ status: 'failed' }));
  } else if (detect && detects && detectedAt <= deadlineAt) {
    settle(detectedAt, () => ({
      status: 'detected',
      detectedAt,
      alertId: raiseAlert(tenant, detect()),
    }));
  } else {
    settle(deadlineAt, () => ({ status: 'notDetected' }));
  }
}
