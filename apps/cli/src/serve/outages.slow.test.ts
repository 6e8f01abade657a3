import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createClient } from '@parapet/api-contract';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { control } from '../../test/control';
import { behind, ownPlatform } from '../../test/front';
import { listening, startInSmallHeap, startParapet, temporaryFolder } from '../../test/parapet';
import { secureOwnPlatform } from '../../test/tls';

const serve = (upstream, ...flags) => startInSmallHeap('serve', '--upstream', upstream, ...flags);
const newHar = () => join(temporaryFolder(), 'bug.har');
const entriesOf = (file) => JSON.parse(readFileSync(file, 'utf8')).log.entries;
const logOf = (front) => front.lines.map((line) => JSON.parse(line));
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const MENU = '/ui/uic/v3/menu';

test('dropped, hung and 502 calls are replayed, and a cancelled one is not', async () => {
  const file = newHar();
  const rules = [
    { operation: 'getMenu', fault: 'drop' },
    { operation: 'getSession', fault: 'hang' },
    { operation: 'getNotificationCounts', delayMs: 2000 },
  ];
  const { mock, front, client, world } = await behind((url) => serve(url, '--record', file), {
    rules,
  });
  await client.GET(MENU).catch(String);
  for (const path of ['/ui/uic/v3/session', '/ui/uic/v3/notifications/counts']) {
    const leaving = new AbortController();
    const { total } = await control(mock, `${world}/journal`);
    const call = client.GET(path, { signal: leaving.signal }).catch(String);
    await eventually(async () => (await control(mock, `${world}/journal`)).total).toBe(total + 1);
    leaving.abort();
    await call;
  }
  const faults = () => entriesOf(file).map(({ response }) => response._fault ?? response.status);
  await eventually(faults).toEqual(['drop', 'hang', 'none']);
  await mock.stop();
  await client.GET('/ui/uic/v3/notification').catch(String);
  await front.stop();
  expect(faults()).toEqual(['drop', 'hang', 'none', 502]);
  expect(logOf(front).flatMap(({ status }) => status ?? [])).toEqual([0, 0, 0, 502]);
  expect(readdirSync(dirname(file))).toEqual(['bug.har']);

  const again = await startParapet('--scenario', file, '--quiet');
  const { token } = await control(again, 'worlds', { scenario: 'bug' });
  const replayed = createClient({ baseUrl: again.url, token });
  const impatient = createClient({ baseUrl: again.url, token, timeoutMs: 500 });
  await expect(replayed.GET(MENU)).rejects.toMatchObject({ failure: 'network' });
  await expect(impatient.GET('/ui/uic/v3/session')).rejects.toMatchObject({ failure: 'timeout' });
  await expect(replayed.GET('/ui/uic/v3/notification')).rejects.toMatchObject({ status: 502 });
  expect((await replayed.GET('/ui/uic/v3/notifications/counts')).response.status).toBe(200);
});

test('a call that still hangs at shutdown is recorded', async () => {
  const file = newHar();
  let calls = 0;
  const front = await serve(await ownPlatform(() => calls++), '--record', file);
  const call = fetch(front.url + MENU).catch(String);
  await eventually(() => calls).toBe(1);
  await Promise.all([front.stop(), call]);
  expect(entriesOf(file)).toMatchObject([{ response: { status: 0, _fault: 'hang' } }]);
});

test('the recording parses at any moment, and after kill -9', async () => {
  const file = newHar();
  const body = JSON.stringify('x'.repeat(2_000_000));
  const front = await serve(await ownPlatform((_, answer) => answer.end(body)), '--record', file);
  const calls = Array.from({ length: 30 }, () =>
    fetch(front.url + MENU)
      .then((answer) => answer.text())
      .catch(String),
  );
  await Promise.all(calls.slice(0, 5));
  await eventually(() => entriesOf(file).length).toBeGreaterThan(0);
  await front.kill();
  await Promise.all(calls);
  for (const { response } of entriesOf(file)) expect(response.content.text).toBe(body);
});

test.skipIf(process.platform === 'win32')(
  'a write that fails loses only its own call',
  async () => {
    const file = newHar();
    const platform = await ownPlatform(({ headers }, answer) =>
      answer.end(JSON.stringify('x'.repeat(Number(headers['x-size'])))),
    );
    const command = [
      'dist/cli.js',
      'serve',
      '--upstream',
      platform,
      '--record',
      file,
      '--port',
      '0',
    ];
    const limited = ['-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, ...command];
    const front = await listening('sh', limited);
    for (const size of [1, 500_000, 2, 500_000, 500_000, 3, 4]) {
      await (await fetch(front.url + MENU, { headers: { 'x-size': String(size) } })).text();
    }
    await front.stop();
    expect(entriesOf(file).map(({ response }) => response.content.size - 2)).toEqual([1, 2, 3, 4]);
    expect(logOf(front).filter(({ msg }) => msg === 'could not record')).toHaveLength(3);
  },
);

test.each([
  [`{"total":1,"items":[${Array(3_400_000).fill('{}')}]}`, 'body.items[0].kind is missing'],
  ['['.repeat(5e6) + ']'.repeat(5e6), 'body is nested more than 1,000 levels deep'],
])('10 MB of mistakes are reported and recorded (%#)', async (body, first) => {
  const file = newHar();
  const platform = await ownPlatform((_, answer) => answer.end(body));
  const front = await serve(platform, '--validate', '--record', file);
  await (await fetch(`${front.url}/ui/ext/v1/search?keyword=a`)).text();
  expect(await front.stop()).toBe(0);
  const { violations } = logOf(front).find((line) => line.violations);
  expect(violations.join()).toContain(first);
  expect(violations.length).toBeLessThanOrEqual(20);
  expect(entriesOf(file)).toHaveLength(1);
});

test.each(['browser', 'platform'])('a %s that never reads its socket is cut off', async (deaf) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const front = await serve(`http://127.0.0.1:${server.address().port}`);
  const browser = new WebSocket(`${front.url}/ui/uic/v3/live`);
  const [[platform]] = await Promise.all([once(server, 'connection'), once(browser, 'open')]);
  const [reader, writer] = deaf === 'browser' ? [browser, platform] : [platform, browser];
  reader.pause();
  for (let sent = 0; sent < 200 && writer.readyState === WebSocket.OPEN; sent++) {
    await new Promise((resolve) => writer.send('x'.repeat(2 ** 20), resolve));
  }
  await eventually(() => writer.readyState).toBe(WebSocket.CLOSED);
  reader.terminate();
});

test('a socket to a platform that is not trusted closes without naming the cause', async () => {
  const { url } = await secureOwnPlatform('platform.example', (_, answer) => answer.end());
  const front = await serve(url);
  const [code, reason] = await once(new WebSocket(`${front.url}/ui/uic/v3/live`), 'close');
  expect([code, String(reason)]).toEqual([1011, 'The platform cannot be reached.']);
});
