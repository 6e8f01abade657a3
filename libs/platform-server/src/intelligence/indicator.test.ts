import { expect, test } from 'vitest';
import { sendable } from './indicator';
import { domainsOf, Inside } from './inside';

const inside = new Inside([
  ...domainsOf(['dc01.ad.corp.example', 'pc7', '10.0.0.5']),
  ' *.Brand.example',
  '198.51.100.0/28',
]);

function outcomeOf(type, text) {
  const id = type === 'url' ? Buffer.from(text).toString('base64url') : text;
  try {
    return sendable({ type, id }, inside).text;
  } catch (error) {
    return error.body.error.code;
  }
}

const each = (type, texts) => texts.split(/\s+/).map((text) => [type, text]);

test.each([
  ...each('ip_address', '10.1.2.3 172.31.0.1 192.168.0.1 100.64.0.1 224.0.0.251 0xa.1 167772161'),
  ...each(
    'ip_address',
    '::1 fd00::1 [fe80::1] fe80::1%eth0 ::ffff:10.0.0.1 2002:a00:1:: 198.51.100.9',
  ),
  ...each('domain', 'fs01 FS01.local nas.lan wiki.corp x.internal printer.home.arpa 10.0.0.1'),
  ...each('domain', 'corp.example WWW.Corp.Example. _ldap._tcp.ad.corp.example shop.brand.example'),
  ...each('domain', '5.0.0.10.in-addr.arpa 10.0.0.5.wild.example pc7.corp.example.search.example'),
  ...each(
    'url',
    'http://intranet/x 10.0.0.1:8080/x https://[fd00::1]/ http://pay.example@10.0.0.1/',
  ),
  ...each('url', String.raw`\\fs01\share /admin file:///c:/x https://ana:secret@pay.example/`),
  ...each('url', 'https://pay.example/?u=ana%40corp.example https://pay.example/?next=//10.0.0.1/'),
])('the %s %s is internal', (type, text) => {
  expect(outcomeOf(type, text)).toBe(400403);
});

test.each([
  ['ip_address', ' 203.0.113.7', '203.0.113.7'],
  ['ip_address', '::ffff:198.51.100.77', '198.51.100.77'],
  ['ip_address', '2001:DB8:0::1', '2001:db8::1'],
  ['domain', 'München.example.', 'xn--mnchen-3ya.example'],
  ['domain', 'notcorp.example', 'notcorp.example'],
  ['domain', 'www.example.com', 'www.example.com'],
  ['url', 'pay.example:8443/v1.2/a.exe?n=10', 'pay.example:8443/v1.2/a.exe?n=10'],
  ['file', `sha256:${'A'.repeat(64)}`, 'a'.repeat(64)],
  ['file', String.raw`path:c:\users\ana\plan.docx`, 400],
  ['domain', 'pay.example/../files', 400],
  ['ip_address', 'pay.example', 400],
])('the %s %s gives %s', (type, text, outcome) => {
  expect(outcomeOf(type, text)).toBe(outcome);
});
