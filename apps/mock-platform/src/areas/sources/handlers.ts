import { createHash } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { among, listPage } from '@parapet/platform-server/list-page';
import type { HandlerGroup } from '../types';
import { importsOf, INCOMPLETE } from './imports';
import { overviewOf } from './overview';

const NOT_READ = 'The mock platform reads no files. "parapet open" reads real logs.';

const urgency = ({ status }: Schemas['Source']) =>
  status === 'reading' ? 0 : INCOMPLETE.includes(status) ? 1 : 2;

export const sourceHandlers = {
  listSources({ query, tenant }) {
    const rows = [...importsOf(tenant).sources.values()]
      .filter(({ status }) => among(query.status, status))
      .sort((a, b) => urgency(a) - urgency(b) || (a.path < b.path ? -1 : 1));
    return listPage(rows, query, ({ path, sha256, hosts = [], channels = [] }) => [
      path,
      sha256,
      ...hosts,
      ...channels,
    ]);
  },

  async uploadSource({ query, body, world, tenant }) {
    const hash = createHash('sha256');
    let bytes = 0;
    for await (const chunk of body as unknown as AsyncIterable<Buffer>) {
      hash.update(chunk);
      bytes += chunk.length;
    }
    const sha256 = hash.digest('hex');
    const imports = importsOf(tenant);
    const skipped = imports.describe({ path: query.name, status: 'skipped', problems: [NOT_READ] });
    const id = `src-${sha256.slice(0, 12)}`;
    imports.read({ ...skipped, id, sha256, importedAt: world.clock.now() }, bytes);
    imports.announce();
    tenant.audit({ action: 'Imported a file', target: query.name });
  },

  removeSource({ path, tenant }) {
    const imports = importsOf(tenant);
    const source = imports.sources.get(path.id);
    if (!source) throw notFound('source', path.id);
    if (imports.isRunning) {
      throw refuse(
        'An import is running. Try again when it has ended.',
        { reason: 'importRunning' },
        409,
      );
    }
    imports.sources.delete(source.id);
    imports.removed.add(source.id);
    imports.announce();
    tenant.audit({ action: 'Removed an import', target: source.path });
  },

  getCoverage: ({ tenant }) => importsOf(tenant).coverage(),

  getOverview: ({ tenant, query }) => overviewOf(tenant, query),
} satisfies HandlerGroup;
