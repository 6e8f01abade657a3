import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defang } from './defang';
import { extractIndicators } from './extract';
import { isRange, LOOKUP_LIMITS } from './indicator';
import { recognise } from './recognise';

const values = (text) => extractIndicators(text).indicators.map(({ value }) => value);
const MD5 = 'ab'.repeat(16);

test.each([
  ['Rows 9,10,11,12 of report.pdf, v1.2.3.4.5, at 12:30:45, e.g. in std::map', []],
  ['It calls cdn-sync[.]example. Then 203.0.113[.]48!', ['cdn-sync.example', '203.0.113.48']],
  ['(see https://a.example/x_(y)).', ['https://a.example/x_(y)']],
  ['[https://a.example/x](https://b.example/y)', ['https://a.example/x', 'https://b.example/y']],
  ['Fetch https://a.example/?ids=1,2;3 first, then stop', ['https://a.example/?ids=1,2;3']],
  ['url,note\nhttps://a.example/x,bad', ['https://a.example/x']],
  ['https://a.example/x;9\nhttps://a.example/y;8', ['https://a.example/x', 'https://a.example/y']],
  ['url,note\n"https://a.example/x,y",bad', ['https://a.example/x,y']],
  ['https://a.example/x,https://b.example/y', ['https://a.example/x', 'https://b.example/y']],
  [
    'Blocklist\n\nhttps://a.example/x;9\nhttps://a.example/y;',
    ['https://a.example/x', 'https://a.example/y'],
  ],
  ['sep=,\nhttps://a.example/x,9\n192.0.2.1,8', ['https://a.example/x', '192.0.2.1']],
  [
    'url,note\nhttps://a.example/x,bad\nhttps://a.example/y',
    ['https://a.example/x', 'https://a.example/y'],
  ],
  ['7,lure at https://a.example/x,90', ['https://a.example/x']],
  [
    'https://a.example/1,2\nhttps://a.example/3,4\nhttps://a.example/5',
    ['https://a.example/1,2', 'https://a.example/3,4', 'https://a.example/5'],
  ],
  [
    'See https://a.example/?ids=1,2 now.\nIt runs cd /tmp;ls,then stops.',
    ['https://a.example/?ids=1,2'],
  ],
  ["['https://a.example/x','bad']", ['https://a.example/x']],
  ['sftp://a.example/x tftp://192.0.2.1/y', ['a.example', '192.0.2.1']],
  ['URL:https://a.example/x IPv6:2001:db8::7.', ['https://a.example/x', '2001:db8::7']],
  ['C2:192.0.2.1:443 192.0.2.2-192.0.2.3', ['192.0.2.1', '192.0.2.2-192.0.2.3']],
  [`MD5:${MD5} ${MD5.toUpperCase()}.exe`, [MD5]],
  ['> From: "Ana" <ana@corp.example<mailto:ana@corp.example>>', ['ana@corp.example']],
  ["*.a.example, _b.example_ and c.example's", ['a.example', 'b.example', 'c.example']],
  ['攻撃者はcdn-sync.exampleに接続（192.0.2.1）。', ['cdn-sync.example', '192.0.2.1']],
  ['münchen.example\nxn--mnchen-3ya.example', ['xn--mnchen-3ya.example']],
  ['invoice.zip from example[.]zip', ['example.zip']],
  ['a[.]example/update/stage2.ps1', ['a.example']],
])('%j holds %j', (text, expected) => {
  expect(values(text)).toEqual(expected);
});

const addresses = (count) =>
  Array.from({ length: count }, (_, index) => `10.0.${index >> 8}.${index & 255}`);

test('40 lines, 3 of them repeats, give 37 indicators', () => {
  const lines = [...addresses(37), '10.0.0.1', '10[.]0[.]0[.]2', '"10.0.0.3"'];
  expect(extractIndicators(lines.join('\r\n'))).toMatchObject({ repeats: 3 });
  expect(values(lines.join('\r\n'))).toEqual(addresses(37));
});

test('the limits are exact', () => {
  expect(values(addresses(5_000).join('\n'))).toHaveLength(5_000);
  expect(extractIndicators(addresses(5_001).join('\n'))).toEqual({ refused: 'tooMany' });
  expect(values(' '.repeat(LOOKUP_LIMITS.bytes))).toEqual([]);
  expect(extractIndicators('ü'.repeat(LOOKUP_LIMITS.bytes / 2 + 1)).refused).toBe('tooLarge');
  const url = (length) => 'https://a.example/'.padEnd(length, 'x');
  expect(extractIndicators(`${url(2_048)} ${url(2_049)}`)).toMatchObject({
    indicators: [{ value: url(2_048) }],
    skipped: [{ reason: 'overlong' }],
  });
  expect(extractIndicators(`http://${'例'.repeat(1_025)}`)).toMatchObject({
    indicators: [],
    skipped: [{ reason: 'malformed' }],
  });
});

const hex = (length) => fc.stringMatching(new RegExp(`^[0-9a-f]{${length}}$`));
const domain = fc.stringMatching(/^[a-z][a-z0-9ü]{0,8}(-[a-z]{1,4})?\.example$/);
const plain = fc
  .oneof(
    fc.ipV4(),
    fc.tuple(hex(4), hex(2)).map(([a, b]) => `2001:db8:${a}::${b}`),
    domain,
    domain.map((name) => `a.b+c@${name}`),
    fc.tuple(domain, hex(3)).map(([name, id]) => `https://${name}/a.php?id=${id}&b=1`),
    ...[32, 40, 64].map(hex),
  )
  .map(recognise);

test('an indicator is read the same plain, defanged or wrapped', () => {
  fc.assert(
    fc.property(plain, (indicator) => {
      const { value } = indicator;
      for (const text of [value, defang(value), ` "${defang(value)}"\n`]) {
        expect(recognise(text)).toEqual(indicator);
      }
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('mail and spreadsheet debris changes nothing', () => {
  const written = fc.record({
    indicator: plain,
    isDefanged: fc.boolean(),
    invisible: fc.constantFrom('', '\u200B', '\u00AD', '\uFEFF'),
    wrap: fc.constantFrom(
      '_',
      '"_"',
      "'_'",
      '<_>',
      '(_)',
      '[_]',
      '“_”',
      '`_`',
      '_.',
      '> _',
      '="_"',
    ),
  });
  const separator = fc.constantFrom('\n', '\r\n', '\t', ', ', ',', ';', ' | ', '\u00A0', ' and ');
  fc.assert(
    fc.property(fc.array(written, { maxLength: 12 }), separator, (cells, between) => {
      const texts = cells.map(({ indicator: { value }, isDefanged, invisible, wrap }) => {
        const text = isDefanged ? defang(value) : value;
        return wrap.replace('_', text.slice(0, 3) + invisible + text.slice(3));
      });
      const text = `Weekly report.pdf\n\nvalue${between}note\n${texts.join(between)}`;
      expect(values(text)).toEqual([...new Set(cells.map(({ indicator }) => indicator.value))]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('whatever is found in any text is valid, and is found again in its plain form', () => {
  const piece = fc.constantFrom(...'a 1 . [.] : @ / - ü ( ) , _ % example hxxp://'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      for (const indicator of extractIndicators(pieces.join('')).indicators) {
        if (!isRange(indicator)) expect(recognise(indicator.value)?.type).toBe(indicator.type);
      }
    }),
    { seed: 7, numRuns: 2_000 },
  );
});
