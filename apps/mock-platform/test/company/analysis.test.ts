import { expect, test } from 'vitest';
import { START, usePlatform } from '../support/platform';

const platform = usePlatform();
const sandboxQuery = (url) => ({
  body: { objectType: 'url', searchId: Buffer.from(url).toString('base64url') },
});

test('a submitted URL goes from not found through processing to done', async () => {
  const world = await platform.world();
  const url = 'https://example.com/?q=a';
  const result = () => world.ok('getSandboxResult', sandboxQuery(url));
  expect(await result()).toEqual({ status: 'notFound' });
  await world.ok('submitToSandbox', { body: { url } });
  await world.advance(7999);
  await world.ok('submitToSandbox', { body: { url } });
  expect(await result()).toEqual({ status: 'processing' });
  await world.advance(1);
  expect(await result()).toMatchObject({
    status: 'done',
    riskLevel: 'noRisk',
    analysisCompletionDateTime: new Date(START + 8000).toISOString(),
  });
});

test('the sandbox has judged the macro and its server', async () => {
  const world = await platform.world();
  const { id } = await world.named('file', 'invoice-8841.docm');
  expect(
    await world.ok('getSandboxResult', { body: { objectType: 'file', searchId: id } }),
  ).toMatchObject({ riskLevel: 'high', sha1: id });
  expect(await world.ok('getSandboxResult', sandboxQuery('cdn-sync.example'))).toMatchObject({
    riskLevel: 'high',
  });
});

test.each([
  ['submitToSandbox', { body: { url: 'ftp://example.com/' } }, 'url'],
  [
    'getSandboxResult',
    { body: { objectType: 'url', searchId: 'https://example.com/' } },
    'searchId',
  ],
  [
    'getArtifactAnalysis',
    { body: { queryType: 'process', xdrDeviceId: 'a', eventTime: 1 } },
    'pid',
  ],
])('%s names the wrong field', async (operation, input, field) => {
  const { status, body } = await (await platform.world()).call(operation, input);
  expect(status).toBe(400);
  expect(body.error.message).toContain(field);
});

test('capabilities are found for a file and for a process', async () => {
  const world = await platform.world();
  const analyse = (body) => world.ok('getArtifactAnalysis', { body });
  const file = await analyse({
    queryType: 'sha1',
    sha1: (await world.named('file', 'synchost.dll')).id,
  });
  expect(file.hex.data[0].content).toMatch(/^4D 5A( \w\w){14}$/);
  expect(file.tagging.map(({ id }) => id)).toContain('T1071.001');

  const { id } = await world.named('process', 'EncodedCommand');
  const [xdrDeviceId, pid, eventTime] = id.split(':');
  const process = await analyse({
    queryType: 'process',
    xdrDeviceId,
    pid: +pid,
    eventTime: +eventTime,
  });
  expect(process.processes[0]).toMatchObject({
    pid: +pid,
    eventTime: +eventTime,
    parent: { name: 'WINWORD.EXE' },
  });
  expect(await analyse({ queryType: 'artifactUniqueId', artifactUniqueId: id })).toEqual(process);
  expect(await analyse({ queryType: 'sha1', sha1: 'none' })).toEqual({ status: 'notFound' });
});

test('external reports cover every type, and an indicator that the company never saw', async () => {
  const world = await platform.world();
  const report = async (type, id) =>
    (await world.ok('getExternalReport', { path: { type, id } })).data.attributes;
  expect(await report('file', (await world.named('file', 'invoice-8841.docm')).id)).toMatchObject({
    popular_threat_classification: { suggested_threat_label: 'trojan.quillback' },
  });
  expect(await report('url', 'aHR0cHM6Ly9leGFtcGxlLmNvbS8_cT1h')).toMatchObject({
    last_http_response_code: 200,
  });
  expect(await report('ip_address', '203.0.113.48')).toMatchObject({ country: 'NL' });
  expect(await report('domain', 'cdn-sync.example')).toHaveProperty('creation_date');
  expect(await report('domain', 'cdn-sync-backup.example')).not.toHaveProperty(
    'last_analysis_date',
  );
});

test('an external report is kept until it is refreshed', async () => {
  const world = await platform.world();
  const queryDate = async (refresh) =>
    (
      await world.ok('getExternalReport', {
        path: { type: 'domain', id: 'pay.example' },
        query: { refresh },
      })
    ).data.queryDate;
  expect(await queryDate(0)).toBe(START / 1000);
  await world.advance(60_000);
  expect(await queryDate(0)).toBe(START / 1000);
  expect(await queryDate(1)).toBe(START / 1000 + 60);
});

test.each([
  ['default', 'unheard-of.example', 400404],
  ['error-intelligence-key', 'pay.example', 400401],
])('in the %s scenario, %s gets error %i', async (scenario, id, code) => {
  const world = await platform.world(scenario);
  expect(await world.call('getExternalReport', { path: { type: 'domain', id } })).toMatchObject({
    status: 400,
    body: { error: { code } },
  });
});

test('the quota runs out after 1,000 fetches, and is back the next day', async () => {
  const world = await platform.world();
  const refresh = () =>
    world.call('getExternalReport', {
      path: { type: 'domain', id: 'pay.example' },
      query: { refresh: 1 },
    });
  for (let count = 0; count < 1000; count++) expect((await refresh()).status).toBe(200);
  expect((await refresh()).body.error.code).toBe(400429);
  await world.advance(12 * 3_600_000);
  expect((await refresh()).status).toBe(200);
});
