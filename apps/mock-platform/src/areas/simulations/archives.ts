import { posix } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import { keepLatest } from '../../data/keep-latest';
import { LIMITS } from '../../data/limits';
import type { World } from '../../world/world';
import { SCRIPTS, type Story } from './stories';

const PASSWORD = 'parapet-demo';
const MODIFIED = new Date(2026, 0, 1);

const standsFor = ({ name, act }: Story) =>
  `Demo: ${name}. A real attack would have ${act}. This script does not.`;

const shellScript = (story: Story, reportUrl: string) => `#!/bin/sh
# Harmless: prints two lines and reports its run to the platform that issued it.
set -e
echo '${standsFor(story)}'
curl --fail --silent --show-error --request POST --get \\
  --data-urlencode "hostname=$(uname -n)" '${reportUrl}'
echo 'Reported. The alert will appear in Workbench.'
`;

const powerShellScript = (story: Story, reportUrl: string) => `\
# Harmless: prints two lines and reports its run to the platform that issued it.
$ErrorActionPreference = 'Stop'
Write-Output '${standsFor(story)}'
$name = [Uri]::EscapeDataString([Environment]::MachineName)
Invoke-RestMethod -Method Post -Uri ('${reportUrl}?hostname=' + $name) | Out-Null
Write-Output 'Reported. The alert will appear in Workbench.'
`;

/** The same script for both families of systems. */
async function buildArchive(key: Schemas['DemoArchiveKey'], reportUrl: string) {
  const { TextReader, Uint8ArrayWriter, ZipWriter } = await import('@zip.js/zip.js');
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    password: PASSWORD,
    // ZIP's traditional cipher, which every system opens without extra software.
    zipCrypto: true,
    level: 0,
    lastModDate: MODIFIED,
    extendedTimestamp: false,
    useWebWorkers: false,
  });
  for (const [ending, write] of Object.entries({ sh: shellScript, ps1: powerShellScript })) {
    const script = write(SCRIPTS[key], reportUrl);
    await zip.add(`${posix.basename(key, '.zip')}.${ending}`, new TextReader(script));
  }
  return zip.close();
}

// The cipher starts with random bytes, and a download must match the hash given with its link.
// So an archive is built once. This is not a world's state, because links outlive a reset.
const issued = new WeakMap<World, Map<string, Promise<Uint8Array>>>();

export const issuedArchive = (world: World, reportUrl: string) => issued.get(world)?.get(reportUrl);

export function issueArchive(world: World, key: Schemas['DemoArchiveKey'], reportUrl: string) {
  const archives = issued.get(world) ?? new Map<string, Promise<Uint8Array>>();
  const archive = archives.get(reportUrl) ?? buildArchive(key, reportUrl);
  keepLatest(archives, reportUrl, archive, LIMITS.demoArchives);
  issued.set(world, archives);
  return archive;
}
