import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeEvtx } from '@parapet/logs/write/evtx';
import type { WindowsRecord } from '@parapet/logs/write/record';
import { toWinlogbeat, toXml } from '@parapet/logs/write/text';
import type { Machine } from './company/machine';
import { hexOf } from './random';
import { playStory } from './story';

/** Writes the logs of a fictional incident, a folder for each machine. The bytes never vary. */
export async function writeSample(folder: string): Promise<void> {
  for (const [name, content] of sampleFiles()) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}

function* sampleFiles(): Generator<[name: string, content: Uint8Array | string]> {
  const { machines, fileServer, appServer } = playStory();
  for (const machine of machines) {
    for (const channel of new Set(machine.records.map((record) => record.channel))) {
      const records = logOf(machine, channel);
      const name = join(machine.name, channel.replace('/', '%4'));
      if (machine === fileServer && channel === 'Security') {
        // The intruder cleared this log, so what came before survives only as a forwarded copy.
        const cleared = records.findIndex((record) => record.eventId === 1102);
        const forwarded = lines(records.slice(0, cleared), toWinlogbeat);
        yield [`${name}-winlogbeat.ndjson.gz`, gzipSync(forwarded)];
        yield [`${name}.evtx`, writeEvtx(records.slice(cleared))];
      } else if (machine === appServer && channel === 'System') {
        yield [
          `${name}.xml`,
          `<?xml version="1.0" encoding="utf-8"?>\n<Events>\n${lines(records, toXml)}</Events>\n`,
        ];
      } else {
        yield [`${name}.evtx`, writeEvtx(records)];
      }
    }
  }
}

const lines = (records: WindowsRecord[], write: (record: WindowsRecord) => string) =>
  records.map((record) => `${write(record)}\n`).join('');

/** One log in time order, numbered on from wherever its older records had got to. */
function logOf(machine: Machine, channel: string): WindowsRecord[] {
  const firstId = 1000 + parseInt(hexOf(machine.name + channel, 4), 16);
  return machine.records
    .filter((record) => record.channel === channel)
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .map((record, index) => ({ ...record, recordId: firstId + index }));
}
