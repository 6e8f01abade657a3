import { createHmac } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { jsonLines } from '../../../cli/test/log-files';
import { bellOf, eventually, ingest, line, startReceiver } from './support';

const topics = async (server) => (await bellOf(server)).map(({ topic }) => topic);

test('an alert reaches the webhook after an outage and a kill, signed and as text', async () => {
  vi.stubEnv('PARAPET_WEBHOOK_SECRET', 'shared');
  const [at, receiver] = [desk(), await startReceiver()];
  const flags = [...at.ruleFlags, '--webhook', receiver.url];
  receiver.status = 502;
  const first = await at.open(...flags);
  await ingest(first, jsonLines([launch(0, { computer: '<!channel>`x' })]));
  await eventually(() => topics(first)).toMatchObject([{ kind: 'webhook' }, { kind: 'alert' }]);
  expect((await first.get('feeds')).webhook).toMatchObject({
    receiver: new URL(receiver.url).origin,
    waiting: 1,
    failure: 'It answered with status 502.',
  });
  await first.stop('SIGKILL');

  receiver.status = 200;
  const second = await at.open(...flags);
  vi.unstubAllEnvs();
  await eventually(async () => (await second.get('feeds')).webhook.waiting).toBe(0);
  const [{ headers, body }, ...more] = receiver.taken;
  expect(more).toEqual([]);
  const signature = createHmac('sha256', 'shared').update(body).digest('hex');
  expect(headers['x-parapet-signature']).toBe(`sha256=${signature}`);
  expect(JSON.parse(body)).toMatchObject({
    id: headers['idempotency-key'],
    text: expect.stringContaining("`Ran probe` on `&lt;!channel&gt;'x`"),
    alerts: [{ title: 'Ran probe', level: 'high', subject: { name: '<!channel>`x' } }],
  });
});

test('a message that the receiver refuses for good holds up no other', async () => {
  const [at, receiver] = [desk(), await startReceiver()];
  receiver.status = 400;
  const server = await at.open(...at.ruleFlags, '--webhook', receiver.url);
  await ingest(server, jsonLines([launch(0)]));
  await eventually(() => server.get('feeds')).toMatchObject({
    webhook: { givenUp: 1, waiting: 0 },
  });
  receiver.status = 200;
  await ingest(server, jsonLines([launch(500)]));
  await eventually(() => receiver.taken).toHaveLength(1);
});

test("an import's alerts make one entry in the bell, which is then read", async () => {
  const at = desk();
  const hosts = Array.from({ length: 40 }, (_, index) => launch(0, { computer: `pc${index}` }));
  const server = await at.open(at.log('many.json', hosts), ...at.ruleFlags);
  const unread = async () =>
    (await server.get('/ui/uic/v3/notifications/counts')).counts.informative;
  await eventually(unread).toBe(1);
  expect(await topics(server)).toEqual([{ kind: 'alerts', count: 40, level: 'high' }]);
  expect(await unread()).toBe(0);
});

test('a sender that falls silent is flagged once, also across a restart, until it is back', async () => {
  const at = desk();
  const first = await at.open('--silent-after', '1s');
  await ingest(first, line(1), { query: '?source=web1' });
  await eventually(() => topics(first)).toMatchObject([{ kind: 'silent', count: 1 }]);
  await first.stop();

  const second = await at.open('--silent-after', '1s');
  expect(await second.get('coverage')).toMatchObject({ silentFeeds: 1 });
  const [{ id, name }] = (await second.get('feeds')).feeds;
  await ingest(second, line(2), { query: '?source=web1' });
  await second.call('PUT', `feeds/${id}`, { silentAfterMs: 600_000 });
  await eventually(() => topics(second)).toMatchObject([
    { kind: 'resumed', name },
    { kind: 'silent' },
  ]);
  expect(await second.get('coverage')).not.toHaveProperty('silentFeeds');
});
