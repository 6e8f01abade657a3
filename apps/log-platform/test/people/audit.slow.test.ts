import { join } from 'node:path';
import { findOperation, operations } from '@parapet/api-contract/operations';
import { expect, onTestFinished, test } from 'vitest';
import { openWorkspace, TOKEN } from '../../../cli/test/open-workspace';
import { parapetWith, temporaryFolder } from '../../../cli/test/parapet';
import { EXTENSIONS, OFFERS } from '../../src/identity/offer';
import { browserWith } from '../server/support';
import { REQUESTS } from './audited-requests';
import { PASSWORD } from './team';

/** Unsafe, but with nothing to record. */
const UNRECORDED = {
  reportActivity: 'It only restarts the idle limit.',
  listNotifications: "It only marks the caller's bell as read.",
  dismissBanner: 'There are no banners.',
  hideBanner: 'There are no banners.',
};

const offered = operations.filter(
  ({ id, safe, extension, offer }) =>
    !safe &&
    !(id in UNRECORDED) &&
    (!extension || EXTENSIONS.includes(extension)) &&
    (!offer || OFFERS[offer]),
);

/** The built platform on the sample logs, as its administrator's browser sees it. */
async function signedIn() {
  const workspace = join(temporaryFolder(), 'workspace');
  parapetWith({ input: PASSWORD }, 'user', 'add', 'ada', '--workspace', workspace);
  const server = await openWorkspace(workspace, ['--sample']);
  onTestFinished(() => server.stop());
  const entered = await fetch(`${server.url}/saml/ssoLogin`, {
    method: 'POST',
    body: new URLSearchParams({ name: 'ada', password: PASSWORD }),
    redirect: 'manual',
  });
  const browser = browserWith({
    cookies: entered.headers.getSetCookie().map((line) => line.split(';')[0]),
  });

  async function ok(id, { path = {}, query = {}, body = undefined, headers = {} } = {}) {
    const { method, path: pattern, upload } = findOperation(id);
    const address = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
    const answer = await fetch(`${server.url}${address}?${new URLSearchParams(query)}`, {
      method,
      headers: { ...browser, 'content-type': 'application/json', ...headers },
      body: upload ? body : JSON.stringify(body),
    });
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${id} answered ${answer.status}: ${text}`);
    return answer.headers.get('content-type')?.includes('/json') ? JSON.parse(text) : text;
  }
  const ingest = (event) =>
    server.call('POST', '/ingest', [event], { authorization: `Bearer ${TOKEN}` });
  return { ok, ingest };
}

test('every unsafe operation on offer leaves an entry in the name of its caller', async () => {
  const world = await signedIn();
  const total = async () => (await world.ok('listAuditLog', { query: { keyword: 'ada' } })).total;
  const isIdle = async () => !(await world.ok('getCoverage')).importing;
  const waiting = { timeout: 60_000 };

  const missing = [];
  for (const { id } of offered) {
    try {
      const sample = REQUESTS[id];
      if (!sample) throw new Error('audited-requests.ts has no request for it.');
      const request = typeof sample === 'function' ? await sample(world) : sample;
      await expect.poll(isIdle, waiting).toBe(true);
      const before = await total();
      await world.ok(id, request);
      // An upload is recorded once it has been read.
      await expect.poll(isIdle, waiting).toBe(true);
      const [latest] = (await world.ok('listAuditLog')).items;
      if ((await total()) === before || latest.actor !== 'ada') missing.push(id);
    } catch (error) {
      missing.push(`${id}: ${error.message}`);
    }
  }
  expect(missing).toEqual([]);
  expect(JSON.stringify(await world.ok('listAuditLog', { query: { limit: 1000 } }))).not.toContain(
    'lanterns',
  );
}, 300_000);
