import type { Schemas } from '@parapet/api-contract';
import { MOST_RUNS, tooManyRuns } from '@parapet/platform-server/simulations';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { Detection } from './detections';
import { settingsOf } from './estate';
import { reportOutcome } from './outcome-notices';

type Run = Schemas['SimulationRun'];

export const runsOf = defineTenantState(() => ({ items: [] as Run[], started: 0, waiting: 0 }));

export interface NewRun extends Pick<Run, 'kind' | 'useCase' | 'target' | 'marker'> {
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
): Run {
  const { clock } = tenant.world;
  const runs = runsOf(tenant);
  const { kind, useCase, target, marker } = plan;
  const id = `run-${++runs.started}`;
  const deadlineAt = submittedAt + settingsOf(tenant).detectionDeadlineMs;
  const run: Run = {
    id,
    kind,
    useCase,
    target,
    marker,
    status: 'submitted',
    submittedAt,
    deadlineAt,
  };
  const announce = () =>
    tenant.relay({ app: 'simulator', type: 'run', subtype: run.status, data: { id } });
  const { at, status, detect } = endOf(tenant, plan, run);

  function raise(detection: Detection, time: number) {
    const alert = tenant.catalog.addAlert({ ...detection, at: time });
    const logged = marker && { loggedAt: submittedAt, target: detection.objects[0]?.name };
    Object.assign(run, { detectedAt: time, alertId: alert.id }, logged);
    tenant.relay({ app: 'workbench', type: 'alert', subtype: 'created', data: { id: alert.id } });
    return alert;
  }

  /** Unlike a scripted attack, a marker can still arrive after its deadline. */
  function awaitLateMarker(late: () => Detection) {
    const lateAt = submittedAt + settingsOf(tenant).detectionDelayMs;
    clock.at(lateAt, () => {
      raise(late(), lateAt);
      announce();
    });
  }

  function settle() {
    const alert = detect && raise(detect(), at);
    runs.waiting--;
    run.status = status;
    if (marker && plan.detect && !alert && settingsOf(tenant).detects) awaitLateMarker(plan.detect);
    onEnd?.(run, alert?.name);
    announce();
  }

  runs.items = [run, ...runs.items].slice(0, MOST_RUNS);
  runs.waiting++;
  announce();
  if (at < clock.now()) settle();
  else clock.at(at, settle);
  return run;
}

/** A run that this person starts now. They are told how it ends, wherever they are by then. */
export function startRun(tenant: Tenant, plan: NewRun): Run {
  if (runsOf(tenant).waiting >= MOST_RUNS) throw tooManyRuns();
  const { kind, useCase = kind, marker, target = marker } = plan;
  tenant.audit({ action: 'Ran a simulation', target, detail: useCase });
  return trackRun(tenant, plan, tenant.world.clock.now(), (run, alertName) =>
    reportOutcome(tenant, run, alertName),
  );
}
