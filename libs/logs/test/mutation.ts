import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeEvent, identityOf } from '../src/products';
import { writeEvtx } from '../src/write/evtx';
import { toEvtxDump, toNxlog, toWinlogbeat, toXml } from '../src/write/text';
import { OTHER_LOGS } from './other-logs';
import { folderOf, readPaths, record, records, zipOf } from './support';

const typed = {
  Id: '{0A1B2C3D-0000-4000-8000-00000000ABCD}',
  Sid: 'S-1-5-18',
  Mask: '0x10',
  Data: 'x',
};
const sample = [record({ eventId: 3, data: typed }), ...records(6, 10)];
const lines = Buffer.from(
  sample.flatMap((one) => [toEvtxDump(one), toWinlogbeat(one), toNxlog(one)]).join('\n'),
);
const evtx = Buffer.from(writeEvtx(sample));

/** Each with the stretch worth changing: most of a small EVTX file is zeros. */
const SEEDS: Record<string, () => Promise<[Uint8Array, from?: number, length?: number]>> = {
  EVTX: async () => [evtx, 4096, evtx.readUInt32LE(4096 + 48)],
  'an EVTX header': async () => [evtx, 0, 128],
  'JSON lines': async () => [lines],
  'a JSON array': async () => [Buffer.from(`[${sample.map(toEvtxDump).join()}]`)],
  XML: async () => [Buffer.from(`<Events>${sample.map(toXml).join('')}</Events>`)],
  ...Object.fromEntries(
    Object.entries(OTHER_LOGS).map(([name, log]) => [
      name,
      async () => [Buffer.from(log.join('\n'))],
    ]),
  ),
  gzip: async () => [gzipSync(lines)],
  zip: async () => {
    const fixed = { lastModDate: new Date(2024, 0) };
    return [await zipOf({ a: lines, b: await zipOf({ c: evtx }, fixed) }, fixed)];
  },
};

const change = fc.record({
  kind: fc.constantFrom('set', 'set', 'set', 'fill', 'copy', 'insert', 'remove', 'cut'),
  at: fc.noBias(fc.nat()),
  byte: fc.oneof(fc.nat(255), fc.constantFrom(0, 0xff, 0x21, ...Buffer.from('"{}[<>&\\\n'))),
  length: fc.integer({ min: 1, max: 64 }),
});

export function testMutations(numRuns: number, seed: number) {
  test.each(Object.keys(SEEDS))(
    'no change to %s crashes or hangs a reader',
    { timeout: 600_000 },
    async (name) => {
      const [original, from = 0, span = original.length] = await SEEDS[name]!();
      const path = join(folderOf({}), 'log');
      const property = fc.asyncProperty(
        fc.array(change, { minLength: 1, maxLength: 6 }),
        async (changes) => {
          let bytes = Buffer.from(original);
          for (const { kind, at: anywhere, byte, length } of changes) {
            const at = Math.min(from + (anywhere % span), bytes.length);
            const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
            if (kind === 'set' || kind === 'fill')
              after.subarray(0, kind === 'set' ? 1 : length).fill(byte);
            else if (kind === 'copy') after.subarray(byte, byte + length).copy(after);
            else if (kind === 'insert') bytes = Buffer.concat([before, Buffer.of(byte), after]);
            else bytes = kind === 'cut' ? before : Buffer.concat([before, after.subarray(length)]);
          }
          writeFileSync(path, bytes);

          const files = await readPaths([path]);
          expect(files.reduce((sum, file) => sum + file.bytesRead, 0)).toBe(bytes.length);
          for (const file of files) {
            if (file.rejected) expect(file.problems).not.toEqual([]);
            if (!file.format) expect(file.problem).toBeTruthy();
            for (const event of file.events) {
              expect(event.timeMs).toBe(Date.parse(event.time.replace(/(\.\d{3})\d+/, '$1')));
              expect(
                event.raw() && describeEvent(event) && (identityOf(event) ?? event.record),
              ).toBeTruthy();
            }
          }
        },
      );
      await fc.assert(property, { numRuns, seed });
    },
  );
}
