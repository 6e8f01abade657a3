import { operations, responseSchema } from '@parapet/api-contract/operations';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { EXTENSIONS } from '../../src/identity/offer';
import { moveClock, runPlatform, TOKEN } from '../server/support';
import { addTeam, ROLES, withCalls } from './team';

let server;
beforeAll(async () => {
  server = withCalls(await runPlatform({ token: TOKEN }, addTeam));
});
afterAll(() => server.close());
afterEach(() => void vi.useRealTimers());

/** The others take a ticket, which only an operation among these gives out. */
const guarded = operations.filter(({ security }) => security !== 'none');
const offered = guarded.filter(({ extension }) => !extension || EXTENSIONS.includes(extension));

const keyFor = async (roleId, name = roleId) => {
  const { id, secret } = await server.ok('createApiKey', { body: { name, roleId } });
  return { id, headers: { 'x-session-token': secret } };
};

async function ended(end) {
  const headers = await server.signIn('ada');
  expect(await server.isSignedIn(headers)).toBe(true);
  await end(headers);
  return headers;
}

test.each(
  Object.entries({
    'no session': async () => ({}),
    'a session that signed out': () =>
      ended((headers) => server.send('/saml/ssoLogout', { headers })),
    'a session that was signed out': () =>
      ended(() => server.command('signOutUser', { name: 'ada' })),
    'an idle session': () => ended(() => moveClock(61)),
    async 'a revoked key'() {
      const { id, headers } = await keyFor('administrator', 'revoked');
      await server.ok('revokeApiKey', { path: { id } });
      return headers;
    },
  }),
)('every operation answers 401 to %s', async (_, caller) => {
  const headers = await caller();
  for (const operation of guarded) {
    expect((await server.call(operation.id, headers)).status, operation.id).toBe(401);
    expect(responseSchema(operation, 401), operation.id).toBeDefined();
  }
});

// Written out, so that the test does not agree with the code by sharing it.
const VIEWING = ['account', 'ciso.view', 'workbench.view', 'sources.view', 'rules.view'];
const WORKING = [...VIEWING, 'workbench.edit', 'sources.edit', 'rules.edit'];
const ADMINISTERING = [
  ...WORKING,
  'console',
  'auditLog.view',
  'accountManagement.view',
  'accountManagement.edit',
  'roleManagement.view',
  'singleSignOn.view',
  'apiKey.view',
];
const HELD = { administrator: ADMINISTERING, analyst: WORKING, 'read-only': VIEWING };

/** Without a body or a real id, a write that is let through ends as a 400 or 404. */
async function letThrough(headers) {
  const through = [];
  for (const { id } of guarded) {
    const { status, text } = await server.call(id, headers);
    expect(status, `${id}: ${text}`).not.toBe(401);
    expect(status, `${id}: ${text}`).toBeLessThan(500);
    if (status !== 403 || !/needs the right|can only send events/.test(text)) through.push(id);
  }
  return through;
}

test.each(Object.entries(ROLES))('%s may call what the role %s allows', async (name, role) => {
  const allowed = guarded.filter(({ right }) => !right || HELD[role].includes(right));
  const ids = allowed.map(({ id }) => id);
  expect(await letThrough(await server.signIn(name))).toEqual(ids);
  expect(await letThrough((await keyFor(role)).headers)).toEqual(ids);
});

test('a key for ingest may call nothing', async () => {
  expect(await letThrough((await keyFor('ingest')).headers)).toEqual([]);
});

test('administrators can call all of every extension on offer', () => {
  const closed = offered.filter(
    ({ extension, right }) => extension && right && !ADMINISTERING.includes(right),
  );
  // The inventory's list of assets by risk, which logs do not give.
  expect(closed.map(({ id }) => id)).toEqual(['listAssets']);
});

test('the only unsafe operations that a right gives read-only people are exports', () => {
  const unsafe = offered.filter(({ safe, right }) => !safe && VIEWING.includes(right));
  expect(unsafe.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('only administrators have the pages of administration', async () => {
  for (const [name, role] of Object.entries(ROLES)) {
    const { data } = await server.ok('getMenu', undefined, await server.signIn(name));
    const titles = data.map(({ title }) => title);
    expect(titles).toEqual(expect.arrayContaining(['Workbench', 'Sources', 'Preferences']));
    expect(titles.includes('Administration')).toBe(role === 'administrator');
  }
});
