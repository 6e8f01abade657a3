import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractFromDocuments } from './documents';
import { blocksOf } from './ranges';

const read = (...texts) =>
  extractFromDocuments(texts.map((text, index) => ({ text, file: `${index}.txt` })));
const values = async (...texts) => (await read(...texts)).indicators.map(({ value }) => value);
const holds = (cases) =>
  test.each(cases)('%j holds %j', async (text, ...expected) => {
    expect(await values(text)).toEqual(expected);
  });

const A = 'https://pay.example/a';
const XY = `${A}?x=1&y=2`;
const MAP = 'https://maps.example/@52.37,4.89';
const escaped = encodeURIComponent(XY);

describe('typography', () =>
  holds([
    [`_${A}_ and ${A}/b_`, A, `${A}/b_`],
    [`${A}.ps1—a loader, ${A}?r=overdue.[1][2]`, `${A}.ps1`, `${A}?r=overdue`],
    [`${A}² and ${A}/b†, ${A}/c（ローダー）`, A, `${A}/b`, `${A}/c`],
    [`${A}?list[1]=2 ${A}/b[1].exe`, `${A}?list[1]=2`, `${A}/b[1].exe`],
    [
      'cdn-sync[.]example¹ 192.0.2.1² my[-]shop[.]example',
      'cdn-sync.example',
      '192.0.2.1',
      'my-shop.example',
    ],
    ['C2:2001:db8::7 AAAA:2001:db8::8 fd00:db8::9', '2001:db8::7', '2001:db8::8', 'fd00:db8::9'],
  ]));

describe('ranges', () => {
  holds([
    ['Block 198.51.100[.]0/24.', '198.51.100.0/24'],
    [
      'net:198.51.100.0/255.255.255.0 192.0.2.* 203.0.113.x',
      '198.51.100.0/24',
      '192.0.2.0/24',
      '203.0.113.0/24',
    ],
    [
      '203.0.113.5 - 203.0.113.9, 203.0.113.20-29',
      '203.0.113.5-203.0.113.9',
      '203.0.113.20-203.0.113.29',
    ],
    ['2001:DB8::/32 2001:db8::1-2001:db8::f', '2001:db8::/32', '2001:db8::1-2001:db8::f'],
    ['203.0.113.48/32 2001:db8::7/128', '203.0.113.48', '2001:db8::7'],
    ['192.0.2.7/24', '192.0.2.7', '192.0.2.0/24'],
    [
      '192.0.2.1/80 192.0.2.2/24.exe 192.0.2.3/192.0.2.4',
      '192.0.2.1',
      '192.0.2.2',
      '192.0.2.3',
      '192.0.2.4',
    ],
    ['192.0.2.9-192.0.2.1', '192.0.2.9', '192.0.2.1'],
  ]);

  test('blocks cover a range exactly', () => {
    fc.assert(
      fc.property(fc.nat(255), fc.nat(255), (a, b) => {
        let next = Math.min(a, b);
        for (const block of blocksOf(`192.0.2.${next}-192.0.2.${Math.max(a, b)}`)) {
          const [start, prefix] = block.slice('192.0.2.'.length).split('/').map(Number);
          expect([start, start % 2 ** (32 - prefix)]).toEqual([next, 0]);
          next += 2 ** (32 - prefix);
        }
        expect(next).toBe(Math.max(a, b) + 1);
      }),
      { seed: 7 },
    );
  });
});

describe('wrappers', () => {
  const safe = (link) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=1`;
  const v2 =
    'https://urldefense.proofpoint.com/v2/url?u=https-3A__pay.example_a-3Fx-3D1-26y-3D2&d=D';
  const v3 = (path, hidden) => `https://urldefense.com/v3/__${A}${path}__;${hidden}!!Ab!cd$`;
  holds([
    ...[
      safe(XY),
      safe(v2),
      safe(XY).replace('&', '&amp;'),
      v3('?x=1&y=2', ''),
      `https://linkprotect.cudasvc.com/url?a=${escaped}&c=E,1,ab`,
      `https://secure-web.cisco.com/1ab/${escaped}`,
      `https://eu-west-1.protection.sophos.com/?d=pay.example&u=${btoa(XY)}`,
      `https://protect.checkpoint.com/v2/___${XY}___.YzJ1`,
      `https://www.google.com/url?q=${escaped}&sa=D`,
    ].map((link) => [link, XY]),
    [`${v3('*b', 'Iw')}\n${v3('?q=**Ab', 'Kys')}`, `${A}#b`, `${A}?q=++b`],
    ['https://protect-eu.mimecast.com/s/ab?domain=pay.example', 'pay.example'],
    [
      `https://safelinks.protection.outlook.com.evil.example/?url=${escaped}`,
      `https://safelinks.protection.outlook.com.evil.example/?url=${escaped}`,
    ],
  ]);
});

describe('source code', () => {
  const mail = (encoding, body) =>
    `From: Billing <billing@pay.example>\r\nMessage-ID: <1@relay.example>\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}`;
  const SENDER = ['billing@pay.example', 'relay.example'];
  holds([
    [`<a href="${A}?x=1&amp;y=2">Pay</a>`, XY],
    [`<a href='h&#116;tps:\\\\pay&#46example/\na b?x=1&copy=2'>`, `${A}%20b?x=1&copy=2`],
    [`<a href="${A}?x=&amp;amp;">`, `${A}?x=&amp`],
    [`<p style="font:a,b;color:red"><a href="${A},b;c">&lt;${A}&gt;</a>`, `${A},b;c`, A],
    ['{"u":"https:\\/\\/pay.example\\/a?x=1\\u0026y=2","n":"one\\nb.example"}', XY, 'b.example'],
    [
      JSON.stringify({ a: JSON.stringify({ u: `${A},b` }), p: 'C:\\new.example' }),
      `${A},b`,
      'new.example',
    ],
    [JSON.stringify({ domains: ['a.zip', 'b.sh'], file: 'c.zip' }, null, 2), 'a.zip', 'b.sh'],
    [
      mail('quoted-printable', `<a href=3D"https://pay.ex=\r\nample/a?x=3D1&amp;y=3D2">`),
      ...SENDER,
      XY,
    ],
    [mail('base64', btoa(`<a href="${XY}">`)), ...SENDER, XY],
    [`<a href=3D"https://pay.ex=\nample/a">`, A],
  ]);
});

describe('tables', () => {
  holds([
    [
      'Domain,File\ninvoice-portal.zip,a.zip\nget-update.sh,b.sh',
      'invoice-portal.zip',
      'get-update.sh',
    ],
    [`Note, URL, Domain\n"${A}, a", ${A}/1, b.zip`, A, `${A}/1`, 'b.zip'],
    ['Title\n\nFile;Domain name\na.zip;b.zip', 'b.zip'],
    ['| File | FQDN |\n|---|---|\n| a.zip | b.zip |', 'b.zip'],
    [
      'Domain\ninvoice-portal.zip\nget-update.sh\n\nFiles\na.zip',
      'invoice-portal.zip',
      'get-update.sh',
    ],
    ['type,value\ndomain,a.zip\nfile,b.zip', 'a.zip'],
    [`${MAP}\n${MAP}1,15z`, MAP, `${MAP}1,15z`],
    [`${MAP}\n${A}\nseen on a,b`, MAP, A],
    [`${A};jsessionid=1\n${A};jsessionid=2`, `${A};jsessionid=1`, `${A};jsessionid=2`],
    [`url,note\n${A};jsessionid=1,a;b\n${MAP},c`, `${A};jsessionid=1`, MAP],
    [`url;note\n${A};jsessionid=1;a,b\n${A},b;c`, `${A};jsessionid=1`, `${A},b`],
    [`note,url\n"two\nlines, ""quoted""","${A},b"`, `${A},b`],
    [`url,note\n"open,${A}/1,a\n${A}/2,b`, `${A}/1`, `${A}/2`],
    [`url,score\n${A}/1,90`, `${A}/1`],
  ]);

  test('each file is read by itself, and a value in two is listed once', async () => {
    expect(await values(`url,note\n${A},bad`, `${A},b\n${A}`)).toEqual([A, `${A},b`]);
  });
});

describe('what is skipped', () => {
  test.each([
    ...['WScript.Shell', 'System.IO', 'ASP.NET', 'host.name', 'process.parent.name'].map((text) => [
      text,
      'code',
      text.toLowerCase(),
    ]),
    ['cdn–sync.example', 'dash', 'cdn-sync.example'],
    ['setup.py', 'fileName', 'setup.py'],
    ['shop[.]bit', 'unknownEnding', 'shop.bit'],
    ['203.000.113.048', 'leadingZeros', '203.0.113.48'],
    ['10.0.0.1 - 203.0.113.9', 'wideRange', '10.0.0.1-203.0.113.9'],
    [`https://go.example/?to=${escaped}`, 'innerLink', XY],
    [`${A},b\n${A},b`, 'wholeLine', `${A},b`],
    ['https://protect-eu.mimecast.com/s/ab', 'wrapper', 'https://protect-eu.mimecast.com/s/ab'],
    ...['fin-lt-0412', '- DC01', 'CORP\\okafor', 'm.okafor,', 'invoice.docm'].map((text) => [
      text,
      'name',
      undefined,
    ]),
    ['203.0.113.480', 'malformed', undefined],
    ['http://[broken/a', 'malformed', undefined],
    ['ab'.repeat(32).slice(1), 'hashLength', undefined],
    ['ab'.repeat(64), 'hashLength', undefined],
  ])('%j is set aside as %s', async (text, reason, value) => {
    const { skipped } = await read(`Seen\n${text}`);
    expect(skipped.map((each) => [each.reason, each.indicator?.value, each.line])).toEqual([
      [reason, value, 2],
    ]);
  });

  test('headings, dates, prose and indicators are not taken for names', async () => {
    const text = 'Domains\nSHA-256\nIPv4\n2026-01-15\nSeen on fin-lt-0412\npay.example\nend.';
    expect(await read(text)).toMatchObject({ indicators: [{}], skipped: [] });
  });

  test('a doubtful name is looked up once any mention vouches for it', async () => {
    expect(await read('a.zip, then a[.]zip')).toMatchObject({ indicators: [{}], skipped: [] });
  });

  test('a row in another encoding is flagged, and the rest is read', async () => {
    const rows = ['url;note', `${A}/straße;x`, 'b.example;für Müller.pdf', 'münchen.example;y'];
    const text = Buffer.from([...rows, '«192.0.2.1»;z'].join('\r\n'), 'latin1').toString();
    expect(await read(text)).toMatchObject({
      indicators: [{ value: 'b.example' }, { value: '192.0.2.1' }],
      skipped: [2, 4].map((line) => ({ reason: 'encoding', file: '0.txt', line })),
    });
  });

  test('a file that is no text is refused, or named when it came with others', async () => {
    const wide = Buffer.from('a.example', 'utf16le').toString();
    expect(await read(wide)).toEqual({ refused: 'notText' });
    expect((await read('b.example', wide)).skipped).toEqual([{ reason: 'notText', text: '1.txt' }]);
  });

  test('an attachment is named', async () => {
    const part = 'Content-Type: application/pdf; name="a.pdf"\n\n%PDF';
    const mail = `Content-Type: multipart/mixed; boundary=b\n\n--b\n\n${A}\n--b\n${part}\n--b--`;
    expect(await read(mail)).toMatchObject({
      indicators: [{ value: A }],
      skipped: [{ reason: 'attachment', text: 'a.pdf' }],
    });
  });
});
