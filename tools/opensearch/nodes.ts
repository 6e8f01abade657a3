import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { installedOpenSearch } from '../setup/opensearch.mjs';

/** OpenSearch refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

function startNode(settings: Record<string, unknown>, heapMb: number) {
  const { home, java } = installedOpenSearch();
  const folder = mkdtempSync(join(tmpdir(), 'parapet-opensearch-'));
  const config = join(folder, 'config');
  cpSync(join(home, 'config'), config, { recursive: true, dereference: true });
  // The stock options write logs inside the installation, which its user may not change.
  const options = join(config, 'jvm.options');
  writeFileSync(options, readFileSync(options, 'utf8').replace(/^.*logs\/.*$/gm, ''));
  const paths = { 'path.data': join(folder, 'data'), 'path.logs': join(folder, 'logs') };
  writeFileSync(join(config, 'opensearch.yml'), JSON.stringify({ ...settings, ...paths }));
  if (NOBODY) execFileSync('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, folder]);
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: java,
    OPENSEARCH_PATH_CONF: config,
    OPENSEARCH_TMPDIR: folder,
    OPENSEARCH_JAVA_OPTS: `-Xms${heapMb}m -Xmx${heapMb}m`,
  };
  const child = spawn(join(home, 'bin/opensearch'), { ...NOBODY, env, cwd: folder });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'exit').then(() => output);
  return {
    url: `http://127.0.0.1:${settings['http.port']}`,
    ended,
    /** As a power cut would. */
    async kill() {
      child.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function hasFormed(url: string, count: number) {
  const health = `${url}/_cluster/health?wait_for_nodes=${count}&wait_for_status=green`;
  return (await fetch(health).catch(() => undefined))?.ok === true;
}

/** A throw-away cluster on loopback. */
export async function startNodes(count: number, heapMb = 1024) {
  const ports = await freePorts(2 * count);
  const names = ports.slice(count).map((port) => `127.0.0.1:${port}`);
  const nodes = names.map((name, at) =>
    startNode(
      {
        'node.name': name,
        'network.host': '127.0.0.1',
        'http.port': ports[at],
        'transport.port': ports[count + at],
        'discovery.seed_hosts': names,
        'cluster.initial_cluster_manager_nodes': names,
        'cluster.routing.allocation.disk.threshold_enabled': false,
      },
      heapMb,
    ),
  );
  const stop = async () => void (await Promise.all(nodes.map(({ kill }) => kill())));
  for (const { url } of nodes) {
    while (!(await hasFormed(url, count))) {
      const output = await Promise.race([pause(500), ...nodes.map(({ ended }) => ended)]);
      if (output === undefined) continue;
      await stop();
      throw new Error(`OpenSearch did not start:\n${output.slice(-3000)}`);
    }
  }
  return { nodes, url: nodes.map(({ url }) => url).join(), stop };
}

/** The cluster that `PARAPET_OPENSEARCH` names, or else a node of our own. */
export async function someCluster(heapMb?: number) {
  const url = process.env.PARAPET_OPENSEARCH;
  return url ? { url, stop: () => Promise.resolve() } : startNodes(1, heapMb);
}
