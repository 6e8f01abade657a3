import type { Schemas } from '@parapet/api-contract';
import { ANOMALY_USE_CASES } from '@parapet/domain/simulations/anomalies';
import { DEMO_ARCHIVES, DEMO_SCRIPTS } from '@parapet/domain/simulations/archives';
import { THREAT_ACTOR_USE_CASES } from '@parapet/domain/simulations/threat-actors';
import type { ParseKeys } from 'i18next';

export function nameKey({
  kind,
  useCase,
  marker,
}: Schemas['SimulationRun']): ParseKeys<'simulator'> {
  if (marker) return 'marker.run';
  const anomaly = ANOMALY_USE_CASES.find((each) => each === useCase);
  const actor = THREAT_ACTOR_USE_CASES.find((each) => each === useCase);
  const script = DEMO_SCRIPTS.find((each) => DEMO_ARCHIVES[each] === useCase);
  if (kind === 'anomaly') return anomaly ? `anomaly.${anomaly}.name` : 'anomaly.title';
  if (kind === 'threatActor') return actor ? `actor.${actor}.name` : 'actor.title';
  if (kind === 'script') return script ? `script.${script}.title` : 'runs.script';
  return kind === 'insight' ? 'script.insight.title' : `${kind}.title`;
}
