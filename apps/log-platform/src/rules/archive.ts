import { readFile, stat } from 'node:fs/promises';
import { LIMITS } from '@parapet/detection/limits';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { readRuleFile, type RuleFile } from './rule-file';
import { selectRuleFiles } from './select';

/** For the archive, and for its rules once unpacked. SigmaHQ's rules are about 7 MB. */
const MOST_MEGABYTES = 256;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

export async function readArchive(path: string): Promise<RuleFile[]> {
  if ((await stat(path)).size > MOST_BYTES) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(await readFile(path))), {
    useWebWorkers: false,
    checkSignature: true,
  });
  const entries = (await reader.getEntries()).filter((entry) => !entry.directory);
  // Windows PowerShell writes backslashes into archives.
  const byName = new Map(
    entries.map((entry) => [entry.filename.replaceAll('\\', '/').replace(/^\.\//, ''), entry]),
  );

  const files: RuleFile[] = [];
  let unpacked = 0;
  for (const name of selectRuleFiles([...byName.keys()])) {
    const entry = byName.get(name);
    if (!entry) continue;
    unpacked += Math.min(entry.uncompressedSize, LIMITS.fileBytes);
    if (unpacked > MOST_BYTES) throw new Error(`its rules unpack to over ${MOST_MEGABYTES} MB`);
    files.push(
      await readRuleFile(
        `${path}/${name}`,
        () => entry.uncompressedSize,
        () => entry.getData(new Uint8ArrayWriter()),
      ),
    );
  }
  return files;
}
