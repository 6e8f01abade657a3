import { expect, test } from 'vitest';
import { domainForms } from './domain-forms';
import { needsLookup, stepForIndicator } from './indicator';
import { readSearch, recognise } from './recognise';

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
