import { createHash } from 'node:crypto';
import type { HandlerGroup } from '../types';
import { markerDetection } from './detections';
import { runsOf, startRun } from './runs';

const HOST = 'demo-endpoint';

export const markerSimulationHandlers = {
  // No logs reach the mock, so it acts as if the command had been run at once.
  startMarkerSimulation({ tenant }) {
    const digits = createHash('sha256').update(`${tenant.id} ${runsOf(tenant).started}`);
    const marker = `parapet-simulation-${digits.digest('hex').slice(0, 16)}`;
    const detect = () => markerDetection(tenant, marker, HOST);
    return startRun(tenant, { kind: 'script', marker, detect });
  },
} satisfies HandlerGroup;
