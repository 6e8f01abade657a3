import { expect, onTestFinished, test } from 'vitest';
import { KEY, standIn } from '../../../cli/test/virustotal';
import { AS_ADMINISTRATOR as headers, runPlatform, TOKEN } from './support';

const STATS = { malicious: 9, suspicious: 0, undetected: 20, harmless: 51, timeout: 0 };
const URL_ID = Buffer.from('https://pay.example/ä?x=1').toString('base64url');
const SHA256 = 'a'.repeat(64);

async function asking(key = KEY) {
  const service = await standIn({
    'domains/pay.example': {
      last_analysis_stats: STATS,
      whois: 'long',
      creation_date: -5,
      registrar: null,
    },
    'ip_addresses/2001:db8::7': { asn: 64496 },
    [`urls/${URL_ID}`]: { last_http_response_code: 200 },
    [`files/${SHA256}`]: { size: 7 },
  });
  onTestFinished(service.close);
  const intelligence = key ? { url: service.url, key, internal: ['198.51.100.0/24'] } : undefined;
  const server = await runPlatform({ token: TOKEN, intelligence });
  onTestFinished(server.close);
  async function get(path) {
    const answer = await server.send(path, { headers });
    expect(answer.text).not.toContain(key || KEY);
    return answer.json();
  }
  const ask = async (path) => {
    const { data, error } = await get(`/public/svp/v2/object/vt/report/${path}`);
    return data?.attributes ?? error.code;
  };
  return { service, db: server.platform().workspace.db, get, ask };
}

test('each kind is asked for once, by reading only, until it is refreshed or the quota ends', async () => {
  const { service, db, ask } = await asking();
  const [first, second] = await Promise.all([
    ask('domain/Pay.Example.'),
    ask('domain/pay.example'),
  ]);
  expect([first, second]).toEqual([{ last_analysis_stats: STATS }, first]);
  expect(await ask('ip_address/2001:db8::7')).toEqual({ asn: 64496 });
  expect(await ask(`url/${URL_ID}`)).toEqual({ last_http_response_code: 200 });
  expect(await ask(`file/sha256:${SHA256}`)).toEqual({ size: 7 });
  expect(await ask('domain/pay.example?refresh=1')).toBe(400429);
  expect(await ask('domain/pay.example')).toEqual(first);
  expect(service.asked.map((each) => each.split('/')[0])).toEqual(
    ['domains', 'ip_addresses', 'urls', 'files', 'domains'].map((name) => `GET ${name}`),
  );
  expect(await db.all(`SELECT target FROM audit WHERE action = 'Asked VirusTotal'`)).toContainEqual(
    {
      target: 'https://pay.example/ä?x=1',
    },
  );
});

test('nothing internal is sent, be it private, named by the administrator or by the logs', async () => {
  const { service, db, ask } = await asking();
  await db.run(`INSERT INTO host_names VALUES (1, 'pc7.eu.corp.example', false)`);
  const url = Buffer.from('https://wiki.corp.example/plans').toString('base64url');
  for (const path of [
    'ip_address/10.0.0.1',
    'ip_address/198.51.100.4',
    'domain/fs01',
    `url/${url}`,
  ]) {
    expect(await ask(path), path).toBe(400403);
  }
  expect(service.asked).toEqual([]);
});

test('only its own "not found" reads as no report, and no redirect is followed', async () => {
  const { service, ask } = await asking();
  expect(await ask('domain/new.example')).toBe(400404);
  const answers = [
    [(_, refuse) => refuse(429, 'TooManyRequestsError', ''), 400429],
    [(_, refuse) => refuse(401, 'UserNotActiveError', ''), 400401],
    [(_, refuse) => refuse(400, 'InvalidArgumentError', ''), 400422],
    [(_, refuse) => refuse(503, 'TransientError', KEY), 502001],
    [(response) => response.writeHead(404).end('<h1>Not found</h1>'), 502001],
    [(response) => response.end('{"data":'), 502001],
    [(response) => response.writeHead(302, { location: `${service.url}/elsewhere` }).end(), 502001],
    [(response) => response.destroy(), 502001],
  ];
  for (const [answer, code] of answers) {
    service.answer = answer;
    expect(await ask('domain/pay.example'), String(answer)).toBe(code);
  }
  expect(service.asked).toHaveLength(answers.length + 1);
});

test('a wrong key is told without being shown, and no key offers nothing', async () => {
  const wrong = await asking('not-the-key');
  expect(await wrong.ask('domain/pay.example')).toBe(400401);
  expect((await wrong.get('/ui/uic/v3/auth')).offers.intelligenceService).toBe('VirusTotal');

  const none = await asking('');
  expect(await none.ask('domain/pay.example')).toBe(403);
  expect((await none.get('/ui/uic/v3/auth')).offers.externalIntelligence).toBeUndefined();
});
