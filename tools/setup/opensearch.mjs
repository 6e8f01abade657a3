import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from './browser.mjs';
import { root, run } from './run.mjs';

const PACKAGE = 'opensearch=3.5.0';

/** Where OpenSearch and its Java are. It installs them from conda-forge the first time. */
export function installedOpenSearch() {
  const prefix = join(root, '.cache/opensearch');
  const home = join(prefix, 'libexec/opensearch');
  if (!existsSync(home)) {
    console.error(`Installing ${PACKAGE} from conda-forge (740 MB)...`);
    const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
    if (!findOnPath('micromamba') || !run('micromamba', [...args, PACKAGE])) {
      throw new Error(
        'OpenSearch could not be installed. Install micromamba, or set PARAPET_OPENSEARCH to the address of a cluster.',
      );
    }
  }
  // The package leaves this folder out, and a node does not start without it.
  mkdirSync(join(home, 'plugins'), { recursive: true });
  return { home, java: join(prefix, 'lib/jvm') };
}
