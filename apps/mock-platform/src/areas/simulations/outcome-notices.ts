import type { Schemas } from '@parapet/api-contract';
import type { Tenant } from '../../world/tenant';
import { notifyCaller } from '../notifications/inbox';

type Run = Schemas['SimulationRun'];

const WORDS = {
  detected: ['Simulation detected', 'Simulation erkannt', 'シミュレーションを検出しました'],
  notDetected: [
    'Simulation not detected in time',
    'Simulation nicht rechtzeitig erkannt',
    'シミュレーションが時間内に検出されませんでした',
  ],
  failed: ['Simulation failed', 'Simulation fehlgeschlagen', 'シミュレーションが失敗しました'],
};

/** Where the simulator shows each kind, above the list of runs. */
const PLACES: Record<Run['kind'], Record<string, string>> = {
  script: { simulator: '0' },
  sensor: { simulator: '1', 'simulator.page': '2' },
  network: { simulator: '1', 'simulator.page': '5' },
  insight: { simulator: '2' },
  signIn: { simulator: '3' },
  container: { simulator: '4' },
  anomaly: { simulator: '5' },
  threatActor: { simulator: '6' },
};

/** Puts a run's end into the bell of the person who started it. */
export function reportOutcome(tenant: Tenant, run: Run, alertName?: string) {
  if (run.status === 'submitted') return;
  const subject = alertName ?? [run.useCase, run.marker, run.target].filter(Boolean).join(' · ');
  const [description = '', de, ja] = WORDS[run.status].map((words) => `${words}: ${subject}`);
  const query = new URLSearchParams(run.alertId ? {} : PLACES[run.kind]);
  if (!tenant.isHome) query.set('customer', tenant.id);
  const path = run.alertId ? `/workbench/${run.alertId}` : '/workbench';
  notifyCaller(tenant, {
    level: run.alertId ? 'security' : 'error',
    application: 'Workbench',
    description,
    translations: { de, ja },
    link: query.size > 0 ? `${path}?${query.toString()}` : path,
  });
}
