import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import { Download } from '@parapet/platform-server/api/download';
import { forbidden } from '@parapet/platform-server/errors';
import ipaddr from 'ipaddr.js';
import type { Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { issueArchive, issuedArchive } from './archives';
import { reportScript, reportSensorTest } from './script-runs';
import { redeem, signedUrl } from './tickets';

const SENSOR_TEST_VALIDITY_MS = 6_000_000;

const reportUrl = (origin: string, tenant: Tenant, key: Schemas['DemoArchiveKey']) =>
  signedUrl(origin, tenant, { use: 'script', key });

export const simulationScriptHandlers = {
  getDownloadUrls({ world, tenant, origin, body }) {
    const expiresAt = world.clock.now() + body.signedUrlExpireSeconds * 1000;
    return Promise.all(
      body.objectKeys.map(async (key) => {
        const bytes = await issueArchive(world, key, reportUrl(origin, tenant, key));
        const sha256 = createHash('sha256').update(bytes).digest('hex');
        const url = signedUrl(origin, tenant, { use: 'archive', key, origin, expiresAt });
        return { url, userMetadata: { sha256 } };
      }),
    );
  },

  async downloadDemoArchive({ world, path }) {
    const { tenant, grant } = redeem(world, path.ticket);
    if (grant.use !== 'archive') throw forbidden('This link is not for a download.');
    // The signed origin, not this request's, so that the bytes match the hash given with the link.
    const bytes = await issuedArchive(world, reportUrl(grant.origin, tenant, grant.key));
    if (!bytes)
      throw forbidden('This archive is no longer kept. Get a new link from the simulator.');
    return new Download(bytes, 'application/zip', posix.basename(grant.key));
  },

  getSensorTestUrl({ world, tenant, origin }) {
    const expiresAt = world.clock.now() + SENSOR_TEST_VALIDITY_MS;
    return { url: signedUrl(origin, tenant, { use: 'sensor', expiresAt }) };
  },

  reportSimulationRun({ world, path, query, callerIp }) {
    const { tenant, grant } = redeem(world, path.ticket);
    if (grant.use === 'archive') throw forbidden('This link is not for reporting a run.');
    const address = ipaddr.process(callerIp).toString();
    if (grant.use === 'sensor') reportSensorTest(tenant, address);
    else reportScript(tenant, grant.key, query.hostname ?? address);
  },
} satisfies HandlerGroup;
