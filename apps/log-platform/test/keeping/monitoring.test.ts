import { expect, onTestFinished, test } from 'vitest';
import { runPlatform, TOKEN } from '../server/support';

async function running(options?) {
  const platform = await runPlatform(options);
  onTestFinished(() => platform.close());
  return platform;
}

test('health is open, and metrics only to this computer or with a token', async () => {
  const { send, platform } = await running();
  const health = await send('/healthz', { headers: { host: '192.0.2.7:4400' } });
  expect([health.status, health.json()]).toEqual([200, { status: 'ok' }]);

  await send('/ui/ext/v1/alerts/a-secret-id');
  const { text, headers } = await send('/metrics');
  expect(headers['content-type']).toContain('text/plain');
  expect(text).toMatch(/^parapet_events 0$/m);
  expect(text).toMatch(/^parapet_alerts\{status="new"\} 0$/m);
  expect(text).toMatch(/^parapet_store_ok 1$/m);
  expect(text).toMatch(/^parapet_silent_sources 0$/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(text).toMatch(/^parapet_http_request_duration_seconds_count\{.*status="401"\} 1$/m);
  expect(text).not.toContain('a-secret-id');

  const passedOn = { 'x-forwarded-for': '192.0.2.7' };
  const statusWith = async (more) =>
    (await send('/metrics', { headers: { ...passedOn, ...more } })).status;
  expect(await statusWith({})).toBe(401);
  expect(await statusWith({ authorization: 'Bearer another' })).toBe(401);
  expect(await statusWith({ authorization: `Bearer ${TOKEN}` })).toBe(200);

  await platform().workspace.db.close();
  const failing = await send('/healthz');
  expect([failing.status, failing.json()]).toEqual([503, { status: 'workspace unreadable' }]);
});
