import { forbidden } from '@parapet/platform-server/errors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { checkBearer } from '../identity/access';
import type { Platform } from '../platform';
import type { Exposure } from '../server/exposure';
import { needSpace } from '../workspace/folder';
import { collectMetrics } from './metrics';

/** A proxy on this computer can pass on a stranger's call without a trace, so then none counts. */
function isFromThisComputer({ socket, headers }: FastifyRequest, { proxies = [] }: Exposure) {
  const isPassedOn = Object.keys(headers).some((name) => name.includes('forwarded'));
  const isLoopback = ipaddr.process(socket.remoteAddress ?? '::').range() === 'loopback';
  return isLoopback && !isPassedOn && proxies.length === 0;
}

/** In a word each, since anyone may ask. */
async function troubleOf({ workspace: { db, folder } }: Platform) {
  try {
    await db.all('FROM logs.format, work.format LIMIT 1');
  } catch {
    return 'workspace unreadable';
  }
  try {
    needSpace(folder, 0);
  } catch {
    return 'disk full';
  }
  return undefined;
}

/** Call it before other routes are added, so that their answers are timed. */
export function serveMonitoring(app: FastifyInstance, platform: Platform, exposure: Exposure) {
  const registry = collectMetrics(app, platform);

  app.get('/healthz', async (_request, reply) => {
    const trouble = await troubleOf(platform);
    reply.code(trouble ? 503 : 200).header('cache-control', 'no-store');
    // Still 200: triage goes on without the cluster, and a restart would mend nothing.
    const { status = 'ok' } = platform.store.state ?? {};
    return { status: trouble ?? (status === 'ok' ? status : `store ${status}`) };
  });

  app.get('/metrics', async (request, reply) => {
    if (
      !isFromThisComputer(request, exposure) &&
      checkBearer(platform.people, request).role === 'ingest'
    ) {
      throw forbidden('This token can only send events to /ingest.');
    }
    const text = await registry.metrics();
    reply.type(registry.contentType).header('cache-control', 'no-store');
    return text;
  });
}
