import { randomUUID } from 'node:crypto';
import { fullFormats } from 'ajv-formats/dist/formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readIndicator } from '../indicators/recognise';
import { findingOf } from './finding';
import { toStix } from './stix';

const SHA1 = 'ab'.repeat(20);
const hostsOf = (...names) => ({
  items: names.map((name) => ({ kind: 'host', id: name, name })),
  total: names.length,
});
const summary = (kind, id, more) => ({ kind, id, name: id, lastSeen: 1_000, ...more });
const seen = (...args) => findingOf(summary(...args));

/** The bundle as it is saved, once it is known that each reference leads to one object. */
function bundleOf(findings, more) {
  const lines = findings.map(({ remarks = [], ...finding }) => ({
    ...{ finding, remarks, label: 'Found' },
    ...{ indicator: finding.indicator?.value, name: finding.object?.name },
  }));
  const link = { label: 'Link', url: 'https://console.example/?a=[1]' };
  const report = { title: 'Phishing', comment: 'Look', facts: [], link, lines, ...more };
  const json = JSON.stringify(toStix(report, { createdAt: 0, newId: randomUUID }));
  const { objects } = JSON.parse(json);
  const ids = objects.map(({ id }) => id);
  const referred = objects.flatMap((object) =>
    Object.keys(object).flatMap((key) => (/_refs?$/.test(key) ? object[key] : [])),
  );
  expect(new Set([...ids, ...referred]).size).toBe(ids.length);
  return {
    json,
    all: (wanted) => objects.filter(({ type }) => type === wanted),
    get: (wanted) => objects.find(({ id }) => id === wanted),
  };
}

test('there is a pattern for each risky indicator, and for nothing else', () => {
  const { all } = bundleOf([
    seen('file', SHA1, { verdict: 'high' }),
    seen('url', "https://a.example/it's?a[]=5%", { verdict: 'medium' }),
    seen('ip', '2001:db8::7', { verdict: 'safe' }),
    seen('host', 'h1', { verdict: 'high' }),
    { indicator: { type: 'domain', value: 'unseen.example' } },
    ...[
      ['email', 'ana@corp.example', 'user'],
      ['domain', 'mail.example', 'email'],
    ].map(([type, value, kind]) => ({
      indicator: { type, value },
      object: summary(kind, 'x', { verdict: 'high' }),
    })),
  ]);
  expect(all('indicator').map(({ pattern }) => pattern)).toEqual([
    `[file:hashes.'SHA-1' = '${SHA1}']`,
    "[url:value = 'https://a.example/it\\'s?a%5B%5D=5%25']",
  ]);
});

test('an observable has the id that other producers give it, and appears once', () => {
  const finding = { indicator: { type: 'ip', value: '198.51.100.3' } };
  expect(bundleOf([finding, finding]).all('ipv4-addr')).toMatchObject([
    { id: 'ipv4-addr--28bb3599-77cd-5a82-a950-b5bc3caf07c4' },
  ]);
});

test('what was seen has a sighting, with its time and hosts; what was not has a note', () => {
  const { all, get } = bundleOf([
    { ...seen('domain', 'a.example', { verdict: 'high' }), hosts: hostsOf('pc1', 'pc2') },
    { ...seen('ip', '192.0.2.1'), hosts: hostsOf('pc1') },
    seen('host', 'pc1'),
    { indicator: { type: 'md5', value: 'ab'.repeat(16) }, remarks: ['not seen'] },
    { ...seen('host', 'retired'), record: 'none', remarks: ['not seen'] },
  ]);
  expect(
    all('sighting').map(({ sighting_of_ref: of, where_sighted_refs: where, last_seen: time }) => [
      get(of).type,
      where?.map((id) => get(id).name),
      time,
    ]),
  ).toEqual([
    ['indicator', ['pc1', 'pc2'], '1970-01-01T00:00:01.000Z'],
    ['observed-data', ['pc1'], '1970-01-01T00:00:01.000Z'],
    ['infrastructure', undefined, '1970-01-01T00:00:01.000Z'],
  ]);
  const [{ content, object_refs: refs }] = all('note');
  expect([content, ...refs.map((id) => get(id).type)]).toEqual([
    'not seen',
    'file',
    'infrastructure',
  ]);
});

test('of a range, a parent domain and an unseen URL, only what was seen is sighted or judged', () => {
  const risky = (kind, id) => summary(kind, id, { verdict: 'high' });
  const address = risky('ip', '192.0.2.6');
  const { all, get } = bundleOf([
    {
      indicator: { type: 'ip', value: '192.0.2.5-192.0.2.9' },
      object: address,
      addresses: { items: [address], total: 1 },
    },
    {
      indicator: { type: 'domain', value: 'a.example' },
      object: risky('domain', 'x.a.example'),
      seenAs: 'subdomain',
    },
    {
      indicator: { type: 'url', value: 'https://b.example/x' },
      site: risky('domain', 'b.example'),
    },
  ]);
  const wanted = ['192.0.2.6', 'x.a.example', 'b.example'];
  expect(all('indicator').map(({ name }) => name)).toEqual(wanted);
  expect(all('observed-data').map(({ object_refs: [id] }) => get(id).value)).toEqual(wanted);
  expect(all('ipv4-addr').map(({ value }) => value)).toEqual([
    ...['192.0.2.5/32', '192.0.2.6/31', '192.0.2.8/31', '192.0.2.6'],
  ]);
});

test('namesakes stay apart, and no local path is passed on', () => {
  const { all, json } = bundleOf([
    ...['h1:4:0', 'h1:8:0'].map((id) => seen('process', id, { name: 'cmd.exe' })),
    ...['<1@a>', '<2@a>'].map((id) => seen('email', id, { name: 'Invoice' })),
    ...['a', 'b'].map((user) => seen('file', `path:h1|c:\\users\\${user}\\x`, { name: 'x' })),
    seen('file', SHA1, { name: 'a.docm', detail: 'c:\\users\\a', verdict: 'high' }),
  ]);
  expect(all('process').map(({ pid }) => pid)).toEqual([4, 8]);
  expect(all('email-message').map(({ message_id: id }) => id)).toEqual(['<1@a>', '<2@a>']);
  expect(all('file').filter(({ name }) => name === 'x')).toHaveLength(2);
  expect(json).not.toContain('users');
});

test('the facts, notes and timeline of the note are in the bundle too', () => {
  const event = { time: 'noon', description: 'Ran', matched: [{ name: 'A', value: 'b' }] };
  const { all } = bundleOf([seen('group', 'Uploads')], {
    facts: [['Owner', 'Ana']],
    notes: { entries: [{ byline: 'Ana, noon', text: 'Isolated' }] },
    evidence: { remarks: [], events: [{ ...event, places: [] }] },
  });
  expect(all('report')).toMatchObject([
    {
      description: 'Look\nOwner: Ana\nFound: Uploads',
      external_references: [{ url: 'https://console.example/?a=%5B1%5D' }],
    },
  ]);
  expect(all('note')).toMatchObject([
    { abstract: 'Ana, noon', content: 'Isolated' },
    { abstract: 'noon', content: 'Ran\nA: b' },
  ]);
});

test('a value that STIX does not allow is still passed on', () => {
  const texts = ['müller@pay.example', 'http://u:p%@pay.example/', '_dmarc.pay.example'];
  const { all } = bundleOf(texts.map((text) => ({ indicator: readIndicator(text, true) })));
  expect(all('user-account')).toMatchObject([{ account_login: texts[0] }]);
  expect(all('url')).toMatchObject([{ value: 'http://u:p%25@pay.example/' }]);
  expect(all('report')[0].description).toContain(texts[2]);
});

test('every URL, address and domain has the format that the schemas of STIX ask for', () => {
  const odd = fc.string({ unit: fc.constantFrom(...'aa1.-_ü%[]{}|^`\'"\\#?:=+'), maxLength: 6 });
  const host = fc.oneof(
    odd.map((label) => `a${label}.example`),
    fc.constant('[2001:db8::7]'),
  );
  const text = fc.oneof(
    host,
    fc.tuple(odd, host).map(([name, site]) => `${name}@${site}`),
    fc.tuple(odd, host, odd).map(([user, site, path]) => `http://${user}@${site}/${path}`),
  );
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const indicators = texts.flatMap((each) => readIndicator(each, true) ?? []);
      const { all } = bundleOf(indicators.map((indicator) => ({ indicator })));
      expect(all('url').filter(({ value }) => !fullFormats.uri(value))).toEqual([]);
      for (const { value } of all('email-addr')) expect(value).toMatch(fullFormats.email);
      for (const { value } of all('domain-name')) expect(value).toMatch(fullFormats.hostname);
    }),
    { seed: 7, numRuns: 300 },
  );
});
