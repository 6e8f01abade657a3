import { describe, expect, test } from 'vitest';
import { office } from './office';
import { at, DC1, PC7, PC8, PROBE, SCRIPT_MD5 } from '../../../cli/test/office-records';

const api = office();
const names = async (query) => (await api.search(query)).items.map(({ name }) => name);

describe('search', () => {
  test('finds a process once, by any text of its command line', async () => {
    for (const keyword of ['PROBE.exe', 'probe.exe --get', "'; drop table", '$p0 100%_']) {
      const { items, total } = await api.search({ keyword, kind: 'process' });
      expect({ total, items }).toMatchObject({
        total: 1,
        items: [{ name: 'probe.exe', alertCount: 1 }],
      });
    }
    expect(await names({ keyword: '/factory' })).toEqual(['explorer.exe']);
  });

  test('puts exact matches first, and counts every kind', async () => {
    expect(await names({ keyword: '203.0.113.7' })).toEqual(['203.0.113.7', '203.0.113.70']);
    expect(await names({ keyword: 'PC7$' })).toEqual([PC7]);
    expect(await names({ keyword: 'xn--bcher-kva.example' })).toEqual(['xn--bcher-kva.example']);
    const { counts } = await api.search({ keyword: 'drop.example', kind: 'url' });
    expect(counts.map(({ kind }) => kind)).toEqual(['process', 'domain', 'url']);
  });

  test('finds the addresses of a range, and an account by its domain', async () => {
    expect(await names({ keyword: '203.0.113.0/24' })).toEqual(['203.0.113.70', '203.0.113.7']);
    expect(await names({ keyword: '203.0.113.7-203.0.113.69' })).toEqual(['203.0.113.7']);
    expect(await names({ keyword: 'corp\\ANA', kind: 'user' })).toEqual(['CORP\\ana']);
  });

  test('keeps to the period, and pages without a gap or a repeat', async () => {
    expect(await names({ kind: 'ip', from: at(7200) / 1000 })).toEqual([
      '10.0.0.12',
      '203.0.113.70',
    ]);
    const all = await names({ limit: 1000 });
    const pages = await Promise.all([0, 10, 20].map((offset) => names({ offset, limit: 10 })));
    expect(pages.flat()).toEqual(all.slice(0, 30));
    expect((await api.call('GET', 'search?from=2&to=1')).status).toBe(400);
  });

  test('reads the values of events, and not the names of their fields', async () => {
    const inText = (keyword) => api.get(`search/events?${new URLSearchParams({ keyword })}`);
    for (const keyword of ['\\\\NAS.example\\c$', 'GRÜßE']) {
      expect(await inText(keyword)).toMatchObject({
        total: 1,
        items: [{ matched: [{ name: 'ScriptBlockText' }] }],
      });
    }
    expect((await inText('probe.exe --get')).items[0].matched).toMatchObject([
      { name: 'CommandLine' },
    ]);
    expect((await inText('probe.exe --get')).items[0].commandLine).toEqual({
      name: 'CommandLine',
      value: expect.stringContaining('--get'),
    });
    expect((await inText('ScriptBlockText')).total).toBe(0);
  });
});

describe('lookup', () => {
  const SEEN = [
    ['ip', '10.0.0.12'],
    ['ip', '198.51.100.9'],
    ['ip', '2001:db8::7'],
    ['ip', '2001:db8:0:0:0:0:0:99'],
    ['domain', 'NAS.example'],
    ['domain', 'xn--bcher-kva.example'],
    ['domain', 'bücher.example'],
    ['domain', 'mail.example'],
    ['url', 'http://drop.example/a.bin'],
    ['url', 'https://first.example/'],
    ['url', 'http://second.example:8080/p%20q?x=1'],
    ['email', 'boss@mail.example'],
    ['email', 'ana@corp.example'],
    ['md5', SCRIPT_MD5],
    ['sha256', PROBE.sha256],
  ];
  const UNSEEN = [
    ['ip', '10.0.0.1'],
    ['ip', '98.51.100.9'],
    ['ip', '2001:db8::9'],
    ['domain', 'pay.test'],
    ['domain', 'as.example'],
    ['url', 'http://drop.example/a'],
    ['url', 'http://drop.example/'],
    ['url', 'http://second.example/'],
    ['email', 'oss@mail.example'],
    ['md5', PROBE.sha256.slice(0, 32)],
    ['domain', '(a+)+$'],
    ['url', ' '],
  ];
  const lookUp = (list) =>
    api.post('indicators/lookup', { indicators: list.map(([type, value]) => ({ type, value })) });
  const seenOf = ({ items }) =>
    items.filter(({ object }) => object).map(({ indicator }) => [indicator.type, indicator.value]);

  test('matches whole values in any field, and what it finds opens', async () => {
    const lookup = await lookUp([...UNSEEN, ...SEEN]);
    expect(seenOf(lookup)).toEqual(SEEN);
    for (const { object } of lookup.items.slice(UNSEEN.length)) {
      expect((await api.evidence(object.kind, object.id)).eventCount).toBeGreaterThan(0);
    }
    expect(lookup.items.at(-1).object).toMatchObject({ id: PROBE.sha1, alertCount: 1 });
    expect((await api.evidence('ip', '198.51.100.9')).caveat).toBe('textOnly');
  });

  test('gives the same answers among 5,000', async () => {
    const padding = Array.from({ length: 1240 }, (_, n) => [
      ['ip', `192.168.${n >> 8}.${n & 255}`],
      ['domain', `n${n}.example`],
      ['url', `http://n${n}.example/`],
      ['md5', String(n).padEnd(32, 'f')],
    ]);
    expect(seenOf(await lookUp([...padding.flat(), ...UNSEEN, ...SEEN]))).toEqual(SEEN);
  });

  test('shows a subdomain as a subdomain', async () => {
    const { items } = await lookUp([
      ['domain', 'pay.example'],
      ['domain', 'cdn.pay.example'],
    ]);
    expect(items[0]).toMatchObject({ seenAs: 'subdomain', object: { id: 'cdn.pay.example' } });
    expect(items[1]).not.toHaveProperty('seenAs');
  });

  const idsOf = (list) => list?.items.map(({ id }) => id);

  test('answers a range from every field, with its hosts', async () => {
    const ranges = {
      '203.0.113.0/24': ['203.0.113.70', '203.0.113.7'],
      '203.0.113.7-203.0.113.69': ['203.0.113.7'],
      '198.0.0.0/7': ['198.51.100.9'],
      '2001:db8::/32': ['2001:db8::99', '2001:db8::7'],
      '10.0.0.0-10.0.0.11': [],
    };
    const { items } = await lookUp(Object.keys(ranges).map((value) => ['ip', value]));
    expect(items.map(({ addresses }) => idsOf(addresses))).toEqual(Object.values(ranges));
    expect(items.map(({ hosts }) => hosts?.total)).toEqual([2, 1, 1, 2, undefined]);
  });

  test('names the hosts, and the site of what was not seen', async () => {
    const { items } = await lookUp([
      ['ip', '10.0.0.12'],
      ['url', 'http://drop.example/other'],
      ['email', 'oss@mail.example'],
      ['url', 'http://stranger.example/'],
    ]);
    expect(items.map(({ object, site, hosts }) => [object?.id, site?.id, idsOf(hosts)])).toEqual([
      ['10.0.0.12', undefined, [DC1, PC7, PC8]],
      [undefined, 'drop.example', [PC7]],
      [undefined, 'mail.example', [PC8]],
      [undefined, undefined, undefined],
    ]);
  });

  test('keeps a list across a restart, under one id', async () => {
    const [first, second] = await Promise.all([lookUp(SEEN), lookUp(SEEN)]);
    await api.restart();
    expect(await api.get(`indicators/lookups/${second.lookupId}`)).toEqual(first);
    expect((await api.call('GET', 'indicators/lookups/none')).status).toBe(404);
  });
});
