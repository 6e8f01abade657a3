import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { LogEvent } from './event';
import { contentOf, identityOf } from './products';
import { pathOf } from './zeek/paths';
import { read, readPaths } from '../test/support';

const corpus = process.env.PARAPET_CORPUS ?? '';

/** One case's JSON spells a path in another case than its EVTX does. */
const essence = (event: LogEvent) => [
  identityOf(event),
  Object.fromEntries(
    Object.entries(event.fields).map(([name, value]) => [name, `${value}`.toLowerCase()]),
  ),
];

describe.skipIf(!corpus)('public logs', () => {
  test('the record counts are exact, and the rendered XML reads back the same', async () => {
    const files = await readPaths([join(corpus, 'evtx')]);
    const counts = {
      'security.evtx': 2261,
      'sysmon.evtx': 358,
      'system.evtx': 1881,
      'new-user-': 4,
      Application_: 17,
      MSExchange_: 1,
      HelloForBusiness: 6,
      CAPI2: 340,
      RdpCoreTS: 1912,
    };
    for (const [name, count] of Object.entries(counts)) {
      const file = files.findLast(({ path }) => path.includes(name))!;
      expect([name, file.events.length, file.rejected]).toEqual([name, count, 0]);
      const whole = file.events.filter((event) => event.fields.EventID);
      const again = await read(whole.map((event) => event.raw()).join('\n'));
      expect(again.events.map((event) => event.fields)).toEqual(whole.map((event) => event.fields));
    }
    const security = files.findLast(({ path }) => path.endsWith('security.evtx'))!;
    expect(security.events.find(({ record }) => record === '20')!.fields.SubjectLogonId).toBe(
      '0x3e7',
    );
  });

  test("Zeek's counts are exact, twins have the same values, and fields tell the log", async () => {
    const files = await readPaths([join(corpus, 'zeek')]);
    const named = (name) => files.find(({ path }) => path.includes(`/${name}`))!;
    const counts = {
      dns: 53_615,
      weird: 24_202,
      rdp: 4122,
      smtp: 1188,
      ntlm: 422,
      x509: 348,
      notice: 207,
      ssh: 22,
      smb_files: 13,
    };
    for (const [name, count] of Object.entries(counts)) {
      const { events, rejected, problems } = named(`${name}.log`);
      expect([name, events.length, rejected, problems]).toEqual([name, count, 0, []]);
      const told = new Set(events.map(({ fields }) => pathOf(fields)));
      expect([...told].filter(Boolean)).toEqual([name]);
    }
    for (const name of ['notice', 'rdp', 'smtp']) {
      const [json, tsv] = ['json', 'log'].map((kind) =>
        named(`${name}.${kind}`).events.map(contentOf),
      );
      expect(json.sort()).toEqual(tsv.sort());
    }
  });

  test("Suricata's count is exact", async () => {
    const [{ events, rejected }] = await readPaths([join(corpus, 'suricata')]);
    expect([events.length, rejected]).toEqual([207, 0]);
  });

  test("each regression case's EVTX and JSON agree", async () => {
    const files = await readPaths([join(corpus, 'sigma/regression_data')]);
    const cases = files.filter(({ format }) => format === 'evtx');
    expect(cases.length).toBeGreaterThanOrEqual(100);
    for (const evtx of cases) {
      const json = files.find(({ path }) => path === evtx.path.replace(/evtx$/, 'json'))!;
      expect([...evtx.problems, ...json.problems]).toEqual([]);
      expect(json.events.map(essence), json.path).toEqual(evtx.events.map(essence));
    }
  });
});
