import { createHash } from 'node:crypto';
import { Uint8ArrayReader, TextWriter, ZipReader } from '@zip.js/zip.js';
import { expect, it } from 'vitest';
import { usePlatform } from '../support/platform';
import { ARCHIVES, detectedAlert, objectNames, runsOf } from './support';

const platform = usePlatform();

const linksOf = (world) => world.ok('getDownloadUrls', { body: ARCHIVES });
const download = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const post = async (url) => (await fetch(url, { method: 'POST' })).status;

async function unpack(url, password = 'parapet-demo') {
  const reader = new ZipReader(new Uint8ArrayReader(await download(url)), { useWebWorkers: false });
  const entries = await reader.getEntries();
  return Promise.all(
    entries.map((entry) => entry.getData(new TextWriter(), { password, checkSignature: true })),
  );
}

const reportUrlIn = (script) => /'(http[^'?]+)/.exec(script)![1];
const reportUrls = async (world) =>
  Promise.all((await linksOf(world)).map(async ({ url }) => reportUrlIn((await unpack(url))[0])));

it('gives four archives whose hashes are true, and the same after a reset', async () => {
  const world = await platform.world();
  const links = await linksOf(world);
  const hashes = await Promise.all(
    links.map(async ({ url }) =>
      createHash('sha256')
        .update(await download(url))
        .digest('hex'),
    ),
  );
  expect(links.map((link) => link.userMetadata.sha256)).toEqual(hashes);
  expect(new Set(hashes).size).toBe(4);

  await world.control('post', '/reset');
  expect(await linksOf(world)).toEqual(links);
});

it('still gives an archive under a rule that only delays it', async () => {
  const rule = { operation: 'downloadDemoArchive', delayMs: 1, offContract: false };
  const [{ url }] = await linksOf(await platform.world({ rules: [rule] }));
  expect(await unpack(url)).toHaveLength(2);
});

it('opens only with the password, and names no address but its own platform', async () => {
  const world = await platform.world();
  const [{ url }] = await linksOf(world);
  await expect(unpack(url, 'wrong')).rejects.toThrow();
  const scripts = await unpack(url);
  expect(scripts.map((script) => script.match(/https?:\/\/[^/]+/g))).toEqual([
    [platform.url],
    [platform.url],
  ]);
  expect(reportUrlIn(scripts[0])).toBe(reportUrlIn(scripts[1]));
});

it('refuses a link that has expired, was altered or is meant for something else', async () => {
  const world = await platform.world();
  const [{ url }] = await linksOf(world);
  const [reportUrl] = await reportUrls(world);
  expect((await fetch(url.slice(0, -1))).status).toBe(403);
  expect(await post(url.replace('/archives/', '/reports/'))).toBe(403);
  expect((await fetch(reportUrl.replace('/reports/', '/archives/'))).status).toBe(403);

  await world.advance(5_999_999);
  expect((await fetch(url)).status).toBe(200);
  await world.advance(1);
  expect((await (await fetch(url)).json()).error.message).toContain('expired');
  expect(await post(reportUrl)).toBe(204);
});

it("raises each script's alert on the endpoint that reported it", async () => {
  const world = await platform.world();
  const alerts = [];
  for (const [index, url] of (await reportUrls(world)).entries()) {
    await post(`${url}?hostname=Lab-${index}`);
    const alert = await detectedAlert(world);
    alerts.push([alert.name, ...objectNames(alert)]);
  }
  expect(alerts).toEqual([
    ['Credential dumping', 'Lab-0'],
    ['System service discovery', 'Lab-1'],
    ['Persistence through a scheduled task', 'Lab-2'],
    ['Prompt injection against an LLM application', 'Lab-3'],
  ]);
});

it('joins three techniques on one endpoint within an hour into one insight', async () => {
  const world = await platform.world();
  const [first, second, third] = (await reportUrls(world)).map((url) => `${url}?hostname=lab`);
  const insights = async () =>
    (await runsOf(world)).filter(({ kind }) => kind === 'insight').length;
  await post(first);
  await world.advance(3_600_001);
  await post(second);
  await post(third);
  expect(await insights()).toBe(0);

  await post(first);
  expect((await detectedAlert(world)).techniques).toHaveLength(3);
  await post(first);
  expect(await insights()).toBe(1);
});

it.each([
  ['default', 'detected'],
  ['simulation-no-appliances', 'notDetected'],
])('in %s, a request to the sensor test address ends as %s', async (scenario, status) => {
  const world = await platform.world(scenario);
  const { url } = await world.ok('getSensorTestUrl');
  expect(await post(url)).toBe(204);
  await world.advance(6_000_000);
  expect(await runsOf(world)).toMatchObject([{ kind: 'sensor', target: '127.0.0.1', status }]);
  expect(await post(url)).toBe(403);
});
