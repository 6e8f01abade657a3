import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { Detection } from './detections';
import { settingsOf } from './estate';
import { reportOutcome } from './outcome-notices';

type Run = Schemas['SimulationRun'];

const MOST_RUNS = 100;

export const runsOf = defineTenantState(() => ({ items: [] as Run[], started: 0, waiting: 0 }));

export interface NewRun extends Pick<Run, 'kind' | 'useCase' | 'target'> {
  /** How long the simulation itself takes, before detection can begin. */
  durationMs?: number;
  breaksOff?: boolean;
  /** Makes the alert and its objects. Absent when no sensor sees the simulation. */
  detect?: () => Detection;
}

/** When a run ends, and how. */
function endOf(tenant: Tenant, { durationMs = 0, breaksOff, detect }: NewRun, run: Run) {
  const { detects, detectionDelayMs } = settingsOf(tenant);
  const doneAt = run.submittedAt + durationMs;
  const at = doneAt + detectionDelayMs;
  if (breaksOff) return { at: doneAt, status: 'failed' } as const;
  if (detect && detects && at <= run.deadlineAt) return { at, status: 'detected', detect } as const;
  return { at: run.deadlineAt, status: 'notDetected' } as const;
}

/** Lists a run, and settles it on the world's clock. */
export function trackRun(
  tenant: Tenant,
  plan: NewRun,
  submittedAt: number,
  onEnd?: (run: Run, alertName?: string) => void,
): void {
  const { clock } = tenant.world;
  const runs = runsOf(tenant);
  const { kind, useCase, target } = plan;
  const id = `run-${++runs.started}`;
  const deadlineAt = submittedAt + settingsOf(tenant).detectionDeadlineMs;
  const run: Run = { id, kind, useCase, target, status: 'submitted', submittedAt, deadlineAt };
  const announce = () =>
    tenant.relay({ app: 'simulator', type: 'run', subtype: run.status, data: { id } });
  const { at, status, detect } = endOf(tenant, plan, run);

  function settle() {
    const alert = detect && tenant.catalog.addAlert({ ...detect(), at });
    runs.waiting--;
    Object.assign(run, { status }, alert && { detectedAt: at, alertId: alert.id });
    if (alert) {
      tenant.relay({ app: 'workbench', type: 'alert', subtype: 'created', data: { id: alert.id } });
    }
    onEnd?.(run, alert?.name);
    announce();
  }

  runs.items = [run, ...runs.items].slice(0, MOST_RUNS);
  runs.waiting++;
  announce();
  if (at < clock.now()) settle();
  else clock.at(at, settle);
}

/** A run that this person starts now. They are told how it ends, wherever they are by then. */
export function startRun(tenant: Tenant, plan: NewRun): void {
  if (runsOf(tenant).waiting >= MOST_RUNS) {
    const message = `${MOST_RUNS} simulations are already waiting for their alert.`;
    throw refuse(message, { reason: 'quota', limit: MOST_RUNS }, 429);
  }
  const { kind, useCase = kind, target } = plan;
  tenant.audit({ action: 'Ran a simulation', target, detail: useCase });
  trackRun(tenant, plan, tenant.world.clock.now(), (run, alertName) =>
    reportOutcome(tenant, run, alertName),
  );
}
