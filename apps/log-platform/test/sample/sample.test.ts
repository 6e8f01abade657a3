import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Matcher } from '@parapet/detection/matcher';
import { findFiles } from '@parapet/logs/files';
import { readBatch } from '@parapet/logs/read-batch';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadRules } from '../../src/rules/load';
import { writeSample } from '../../src/sample/write-sample';

let folder;
const files = [];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'parapet-sample-'));
  await writeSample(join(folder, 'first'));
  for await (const file of findFiles([join(folder, 'first')])) {
    const results = [];
    for await (const batch of file.batches()) results.push(readBatch(batch));
    files.push({
      format: file.format,
      events: results.flatMap((result) => result.events),
      problems: results.flatMap((result) => result.problems),
    });
  }
});

afterAll(() => rm(folder, { recursive: true }));

const allFields = () => files.flatMap((file) => file.events).map((event) => event.fields);

async function digestOf(name) {
  const hash = createHash('sha256');
  const paths = await readdir(join(folder, name), { recursive: true });
  for (const path of paths.filter((path) => path.includes('.')).sort()) {
    hash.update(path).update(await readFile(join(folder, name, path)));
  }
  return hash.digest('hex');
}

describe('the sample', () => {
  it('is the same every time', async () => {
    await writeSample(join(folder, 'second'));
    expect(await digestOf('second')).toBe(await digestOf('first'));
  });

  it('reads cleanly in three formats, in time order and with no gaps', () => {
    expect(new Set(files.map((file) => file.format))).toEqual(new Set(['evtx', 'json', 'xml']));
    expect(files.flatMap((file) => file.problems)).toEqual([]);
    expect(allFields().length).toBeGreaterThan(5000);
    expect(allFields().length).toBeLessThan(8000);
    for (const { events } of files) {
      const outOfStep = events
        .slice(1)
        .filter((it, at) => it.record - events[at].record !== 1 || it.timeMs < events[at].timeMs);
      expect(outOfStep).toEqual([]);
    }
  });

  it('raises the alerts of its story, and nothing else', async () => {
    const cacheDir = join(folder, 'cache');
    const matcher = new Matcher((await loadRules({ paths: [], starter: true, cacheDir })).rules);
    const matches = {};
    for (const event of files.flatMap((file) => file.events)) {
      for (const { title } of matcher.match(event).filter(({ quiet }) => !quiet)) {
        const counts = (matches[event.fields.Computer.split('.')[0]] ??= {});
        counts[title] = (counts[title] ?? 0) + 1;
      }
    }
    expect(matches).toEqual({
      'WS-IT-02': { 'Account lists its own privileges': 1 },
      DC01: { 'User account created': 1 },
      APP01: { 'PsExec or a similar service installed': 1 },
      // Here each launch counts twice: as Sysmon 1 and as Security 4688.
      'WS-FIN-07': {
        'Office application starts a command interpreter': 2,
        'PowerShell runs an encoded command': 2,
        'PowerShell script downloads code and runs it': 1,
        'Program runs from a folder that anyone can write to': 4,
        'Run key points to a script or an unusual folder': 1,
        'Program in a shared folder connects to the internet': 74,
        'Command lists domain administrators, controllers or trusts': 4,
        'Registry handler planted to bypass User Account Control': 2,
        'Command dumps the memory of LSASS': 2,
        'Unusual process reads the memory of LSASS': 1,
        'Microsoft Defender found malware': 1,
      },
      FS01: {
        'Failed logons from the network': 137,
        'Program copied to an administrative share': 1,
        'Service installed with a shell or an unusual program': 1,
        'Command weakens Microsoft Defender': 1,
        'Microsoft Defender protection turned off or narrowed': 1,
        'User account created': 1,
        "Account added to an administrators' group": 1,
        'Files packed into an archive with a password': 1,
        'Command uploads files to another site': 1,
        'Security log cleared': 1,
      },
    });
  });

  it('gives each process one identity, in Sysmon and in Security', () => {
    const images = new Map();
    for (const { ProcessGuid, ProcessId, Image } of allFields().filter((it) => it.ProcessGuid)) {
      if (!images.has(ProcessGuid)) images.set(ProcessGuid, `${ProcessId} ${Image}`);
      expect(`${ProcessId} ${Image}`).toBe(images.get(ProcessGuid));
    }
    const launches = (id) =>
      allFields().filter((it) => it.EventID === id && it.Computer.startsWith('WS-FIN-07'));
    expect(launches('1')).not.toEqual([]);
    expect(launches('4688').map((it) => [+it.NewProcessId, +it.ProcessId, it.CommandLine])).toEqual(
      launches('1').map((it) => [+it.ProcessId, +it.ParentProcessId, it.CommandLine]),
    );
  });

  it('names only reserved domains and addresses', () => {
    const valuesOf = (...names) => [
      ...new Set(allFields().flatMap((fields) => names.flatMap((name) => fields[name] ?? []))),
    ];
    const urlHosts = JSON.stringify(allFields()).match(/(?<=https?:\/\/)[\w.-]+/g);
    for (const name of [...valuesOf('QueryName', 'DestinationHostname', 'Computer'), ...urlHosts]) {
      expect(name).toMatch(/\.example(\.com|\.net|\.org)?$/);
    }
    for (const address of valuesOf('SourceIp', 'DestinationIp', 'IpAddress', 'QueryResults')) {
      expect(address).toMatch(/^-$|^(::ffff:)?(10|192\.0\.2|198\.51\.100|203\.0\.113)\./);
    }
  });
});
