import type { Schemas } from '@parapet/api-contract';
import type { Tenant } from '../../world/tenant';
import { callbackDetection, insightDetection, scriptDetection } from './detections';
import { deviceList } from './estate';
import { runsOf, startRun } from './runs';
import { INSIGHT_SCRIPTS } from './stories';

const INSIGHT_WINDOW_MS = 60 * 60_000;

/** Whether the endpoint has run every technique script in the last hour, since its last insight. */
function completesInsight(tenant: Tenant, hostname: string): boolean {
  const since = tenant.world.clock.now() - INSIGHT_WINDOW_MS;
  const missing = new Set<unknown>(INSIGHT_SCRIPTS);
  for (const run of runsOf(tenant).items.filter(({ target }) => target === hostname)) {
    if (run.kind === 'insight' || run.submittedAt < since) break;
    missing.delete(run.useCase);
  }
  return missing.size === 0;
}

export function reportScript(tenant: Tenant, key: Schemas['DemoArchiveKey'], hostname: string) {
  const detect = () => scriptDetection(tenant, key, hostname);
  startRun(tenant, { kind: 'script', useCase: key, target: hostname, detect });
  if (completesInsight(tenant, hostname)) {
    startRun(tenant, {
      kind: 'insight',
      target: hostname,
      detect: () => insightDetection(tenant, hostname),
    });
  }
}

/** With no appliance, nothing sees the request, and the run ends as not detected. */
export function reportSensorTest(tenant: Tenant, callerIp: string) {
  const [device] = Object.values(deviceList(tenant)).flat();
  const detect = device && (() => callbackDetection(tenant, device, callerIp));
  startRun(tenant, { kind: 'sensor', target: callerIp, detect });
}
