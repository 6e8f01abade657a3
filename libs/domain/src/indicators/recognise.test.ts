import { expect, test } from 'vitest';
import { domainForms } from './domain-forms';
import { needsLookup, stepForIndicator } from './indicator';
import { alertIdIn, namedInSearch, readSearch } from './read-search';
import { recognise } from './recognise';

test.each([
  ['hxxps://pay[.]example/a', 'url', 'https://pay.example/a'],
  ['hXXp[:]//PAY(dot)example/A', 'url', 'http://pay.example/A'],
  ['hxxp[s][://]pay{.}example', 'url', 'https://pay.example/'],
  ['<https://pay.example/a/b?x=1&y=5%#z>', 'url', 'https://pay.example/a/b?x=1&y=5%#z'],
  ['fxp://198.51.100[.]7/a', 'url', 'ftp://198.51.100.7/a'],
  ['ana[@]corp(.)example', 'email', 'ana@corp.example'],
  ['Ana [at] Corp [dot] example', 'email', 'ana@corp.example'],
  ["mailto:o'brien@corp.example", 'email', "o'brien@corp.example"],
  ['198.51.100[.]7', 'ip', '198.51.100.7'],
  ['198.51.100.7:443', 'ip', '198.51.100.7'],
  ['１９８．５１．１００．７', 'ip', '198.51.100.7'],
  ['2001:DB8:0:0::7', 'ip', '2001:db8::7'],
  ['2001[:]db8[:][:]7', 'ip', '2001:db8::7'],
  ['[2001:db8::7]:8443', 'ip', '2001:db8::7'],
  ['münchen.example', 'domain', 'xn--mnchen-3ya.example'],
  ['XN--MNCHEN-3YA.example.', 'domain', 'xn--mnchen-3ya.example'],
  [' “cdn\u200B-sync\\.example”, ', 'domain', 'cdn-sync.example'],
  ['www.example.com', 'domain', 'www.example.com'],
  ['example[.]zip', 'domain', 'example.zip'],
  [` "${'AB'.repeat(16)}" `, 'md5', 'ab'.repeat(16)],
  [`'${'AB'.repeat(20)}'`, 'sha1', 'ab'.repeat(20)],
  ['AB'.repeat(32), 'sha256', 'ab'.repeat(32)],
])('%s is the %s %s', (text, type, value) => {
  expect(recognise(text)).toEqual({ type, value });
});

test.each([
  ...['', '9,10,11,12', '10.1', '1.2.3.4.5', '256.1.1.1', '1.000.000.000', '12:30:45', '::'],
  ...['report.pdf', 'invoice.zip', 'setup.py', 'm.okafor', 'co.uk', '.example', 'a..example'],
  ...['fin-lt-0412', 'ab'.repeat(17), 'ana@localhost', 'https://', 'javascript:alert(1)'],
])('"%s" is no indicator', (text) => {
  expect(recognise(text)).toBeUndefined();
});

test.each([
  ['a/b?x=1&y=5%#z', 'a/b?x=1&y=5%#z'],
  [' "Overdue invoice" ', 'Overdue invoice'],
  ['"a" and "b"', '"a" and "b"'],
  ['<img src=x>', '<img src=x>'],
  ['cdn-sync[.]example/update', 'cdn-sync.example/update'],
  ['cdn-sync(dot)example/update', 'cdn-sync.example/update'],
  ['(fin-lt-0412)', 'fin-lt-0412'],
  ['Host: fin-lt-0412,', 'fin-lt-0412'],
  ['[CORP\\m.okafor].', 'CORP\\m.okafor'],
  ['WScript.Shell', 'WScript.Shell'],
  ['ping 203.0.113.48', 'ping 203.0.113.48'],
  ['\\\\203.0.113.48\\c$', '\\\\203.0.113.48\\c$'],
  ['(draft).', '(draft).'],
  ['meet (at) noon', 'meet (at) noon'],
])('a search for %s asks for %s', (text, keyword) => {
  expect(readSearch(text)).toEqual({ keyword });
});

test.each(['(_)', '[_],', '"_".', '_!', '="_"', "'_"])(
  'a search for %s reads the value',
  (around) => {
    for (const value of ['203.0.113.48', 'pay.example', 'ab'.repeat(16)]) {
      expect(readSearch(around.replace('_', value))).toMatchObject({ indicator: { value } });
    }
  },
);

const STAGE = 'https://cdn-sync.example/stage2.ps1';
test.each([
  [`SHA256:${'AB'.repeat(32)}`, 'ab'.repeat(32)],
  [`SHA-1 = ${'AB'.repeat(20)}`, 'ab'.repeat(20)],
  ['IP: 203.0.113.48', '203.0.113.48'],
  ['C2 server: 203.0.113[.]48:443', '203.0.113.48'],
  ['203.0.113.48/32', '203.0.113.48'],
  ['198.51.100.0/24', '198.51.100.0/24'],
  ['203.0.113.5 – 203.0.113.9', '203.0.113.5-203.0.113.9'],
  ['C2:2001:db8::7', '2001:db8::7'],
  ['fe80::1', 'fe80::1'],
  ['[2001:db8::7]:443', '2001:db8::7'],
  ['*.cdn-sync.example', 'cdn-sync.example'],
  ['cdn-sync[.]example¹', 'cdn-sync.example'],
  ['my[-]shop[.]example', 'my-shop.example'],
  ['Domain: invoice-portal.zip', 'invoice-portal.zip'],
  ['Billing <billing@pay.example>', 'billing@pay.example'],
  ['"Pay, Billing" <billing[@]pay[.]example>', 'billing@pay.example'],
  ...['.', '—a loader', '.[1]', ' [2]'].map((after) => [STAGE + after, STAGE]),
  [
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(STAGE)}&data=1`,
    STAGE,
  ],
  [`href="${STAGE}?x=1&amp;y=2"`, `${STAGE}?x=1&y=2`],
])('a search for %s is one for %s', (text, value) => {
  expect(readSearch(text)).toMatchObject({ keyword: value, indicator: { value } });
});

test.each([
  ['cdn-sync[.]example, 203.0.113[.]48', 2],
  ['"cdn-sync.example", "203.0.113.48"', 2],
  ['It calls cdn-sync[.]example at 203.0.113[.]48.', 2],
  ['It calls cdn-sync[.]example.', 1],
  ['invoice-portal.zip, get-update.sh', 2],
  ['python setup.py a.zip', 0],
  ['"curl a.example --proxy 192.0.2.1"', 0],
])('the search %s names %i indicators', (text, count) => {
  expect(namedInSearch(text)).toHaveLength(count);
});

test('an alert id is told from a host name', () => {
  expect(['wb-9001', 'AL-0A1B2C3D4E5F', 'fin-lt-0412', 'srv-dc'].map(alertIdIn)).toEqual([
    'WB-9001',
    'AL-0A1B2C3D4E5F',
    undefined,
    undefined,
  ]);
});

test('an internationalised domain has the same two forms, whichever is given', () => {
  const forms = { ascii: 'xn--mnchen-3ya.example', unicode: 'münchen.example' };
  expect([forms.ascii, forms.unicode].map(domainForms)).toEqual([forms, forms]);
  expect(['corp.example', 'xn--.example', ''].filter(domainForms)).toEqual([]);
});

test('several lines or over 300 characters need a lookup, a trailing line break does not', () => {
  const texts = ['a\nb', 'a'.repeat(301), 'a'.repeat(300), 'corp.example\r\n'];
  expect(texts.map(needsLookup)).toEqual([true, true, false, false]);
});

test('an unseen hash opens as a file, and an unseen address as its domain', () => {
  expect(stepForIndicator({ type: 'md5', value: 'ab' })).toEqual({ kind: 'file', id: 'ab' });
  expect(stepForIndicator(recognise('a@b.example'))).toEqual({ kind: 'domain', id: 'b.example' });
});

// On Node 20, `URL.canParse` refuses such a URL once its caller has been optimised.
test('an international URL is read the same however often it is asked for', () => {
  const read = Array.from({ length: 20_000 }, () => recognise('https://münchen.example/a')?.value);
  expect(new Set(read)).toEqual(new Set(['https://xn--mnchen-3ya.example/a']));
});
