import { describe, onTestFinished, vi } from 'vitest';
import { connectMock, startMock } from '../package/mock';
import { expect, test } from '../package/vitest';

// Tests run from the source, where there is no console to serve.
const unbuilt = { consoleDir: undefined, panelDir: undefined };
test.override({ mockOptions: unbuilt });

const path = { id: 'WB-9001' };

test('a rule fails a call until it is removed', async ({ world }) => {
  const headers = { 'Retry-After': 7 };
  const rule = await world.rule({ operation: 'listAlerts', status: 503, headers });
  const failure = await world.api.listAlerts().catch((error) => error);
  expect([failure.status, failure.headers.get('retry-after')]).toEqual([503, '7']);
  await rule.remove();
  expect((await world.client.GET('/ui/ext/v1/alerts')).data.total).toBeGreaterThan(0);
});

test('the journal gives what was sent and answered, by operation', async ({ world }) => {
  await world.api.listAlerts({ query: { severity: ['high'], limit: 2 } });
  const { version } = await world.api.getAlert({ path });
  const body = { version, status: 'closed' };
  await world.api.updateAlert({ path, body });

  expect((await world.journal('listAlerts'))[0].query).toEqual({ severity: ['high'], limit: 2 });
  expect(await world.journal('updateAlert')).toMatchObject([
    { path, body, status: 200, response: { status: 'closed' } },
  ]);
  expect(await world.journal()).toHaveLength(3);
  expect([await world.count('getAlert'), await world.count('getMenu')]).toEqual([1, 0]);
  await expect(world.journal('getAlerts')).rejects.toThrow('Did you mean "getAlert"?');
  await expect(world.count('getAlerts')).rejects.toThrow('is not an operation');
});

test('a call that the compiler would refuse is not sent', async ({ world }) => {
  await expect(world.api.listAlerts({ limit: 1 })).rejects.toThrow('Put "limit" in one of them');
  await expect(world.api.getAlert()).rejects.toThrow('getAlert needs path.id.');
  await expect(world.api.getAlert({ path: { id: '' } })).rejects.toThrow('needs path.id');
  expect(await world.journal()).toEqual([]);
});

test('a rate limit that the contract does not list leaves the world clean', async ({ world }) => {
  await world.rule({ operation: 'listAlerts', status: 429, offContract: true });
  await expect(world.api.listAlerts()).rejects.toMatchObject({ status: 429 });
  await world.assertClean();
});

test('a field of two types names both in words', async ({ world }) => {
  const adding = world.rule({ operation: 'getMenu', delayMs: '2s' });
  await expect(adding).rejects.toThrow('delayMs must be integer or object');
});

test('calls with no answer and uploads work by id too', async ({ world }) => {
  expect(await world.api.saveLanguage({ body: { lang: 'de' } })).toBeUndefined();
  await world.api.uploadSource({ query: { name: 'a.jsonl' }, body: '{}' });
  expect(await world.journal('uploadSource')).toMatchObject([{ violations: [] }]);
});

test('others sign in with their own rights, and share the company', async ({ world }) => {
  const reader = await world.signIn('read-only');
  const note = { path, body: { text: 'Seen.' } };
  await expect(reader.api.addAlertNote(note)).rejects.toMatchObject({ status: 403 });
  const colleague = await world.signIn({ userName: 'k.ito@corp.example', displayName: 'K. Ito' });
  await colleague.api.addAlertNote(note);
  expect((await world.api.getAlert({ path })).notes.at(-1).author).toBe('K. Ito');
  await expect(world.signIn('nobody')).rejects.toThrow('There is no person or scenario');
});

test('a world is strict unless told otherwise', async ({ mock, world }) => {
  const rule = { operation: 'listAlerts', when: { query: { sevrity: 'high' } }, status: 500 };
  await expect(world.rule(rule)).rejects.toThrow('Did you mean "severity"?');
  await expect(mock.world({ scenario: { rules: [rule] } })).rejects.toThrow('sevrity');

  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const lenient = await mock.world({ scenario: { rules: [rule] }, strict: false });
  expect(lenient.warnings).toEqual([expect.stringContaining('sevrity')]);
});

describe('in a scenario of its own', () => {
  const scenario = { size: 'empty', timeline: [{ afterMs: 1000, endSessions: true }] };
  const now = new Date('2026-01-15T12:00:00Z');
  test.override({ scenario, worldOptions: { now } });

  test('the clock moves only when told', async ({ world }) => {
    expect(await world.advance(1000)).toBe(now.getTime() + 1000);
    await expect(world.api.getMenu()).rejects.toMatchObject({ status: 401 });
    await world.reset();
    await world.api.getMenu();
  });

  test('objects and notifications can be added', async ({ world }) => {
    await expect(world.object('host')).rejects.toThrow('This world has no host.');
    await world.addObjects(['a', 'b'].map((id) => ({ kind: 'host', id, hostname: `pc-${id}` })));
    expect(await world.object('host', 'pc-b')).toMatchObject({ id: 'b' });

    const notification = { description: 'Look at pc-b.' };
    expect(await world.push({ type: 'notification', notification })).toBe(0);
    const bell = await world.api.listNotifications({ path: { lang: 'en' } });
    expect(JSON.stringify(bell)).toContain('Look at pc-b.');
  });
});

describe('with mistakes made on purpose', () => {
  test.override({ worldOptions: { assertClean: false } });

  test('assertClean names each', async ({ world }) => {
    await world.rule({ operation: 'getAuth', status: 500 });
    await world.assertClean();
    await expect(world.assertClean({ rulesUsed: true })).rejects.toThrow('getAuth, met no call');
    await Promise.allSettled([world.api.saveLanguage({ body: { lang: 'xx' } })]);
    await Promise.allSettled([world.client.GET('/ui/uic/v3/mneu')]);
    await expect(world.assertClean()).rejects.toThrow(/body\.lang must be[^]+v3\/menu"\?/);
  });
});

test('worlds start in the scenario that the mock was given, until it is closed', async () => {
  const mock = await startMock({ ...unbuilt, scenario: 'region-jp' });
  const world = await mock.world();
  expect(await world.info()).toMatchObject({ scenario: 'region-jp', strict: true });
  await world.close();
  await world.close();
  await mock.close();
  await expect(mock.world()).rejects.toThrow(`No mock answers at ${mock.url}`);
  expect(() => connectMock('localhost:4400')).toThrow("is not a mock's address");
});
