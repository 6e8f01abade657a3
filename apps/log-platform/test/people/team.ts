import { findOperation } from '@parapet/api-contract/operations';
import { expect, onTestFinished } from 'vitest';
import { localCommands } from '../../src/control/commands';
import { hashPassword } from '../../src/identity/passwords';
import { AS_ADMINISTRATOR, runPlatform, TOKEN } from '../server/support';

export const PASSWORD = 'seven green lanterns';
export const ROLES = { ada: 'administrator', ben: 'analyst', cy: 'read-only' };

let passwordHash;

/** Stores the three with one hash, since each takes a quarter of a second. Their names are their ids. */
export async function addTeam({ people }) {
  passwordHash ??= await hashPassword(PASSWORD);
  for (const [name, role] of Object.entries(ROLES)) {
    const account = { id: name, name, role, passwordHash };
    await people.changing((change) => people.accounts.save(change, account));
  }
}

export function withCalls(server) {
  function call(id, headers, { path = {}, query = {}, body = undefined } = {}) {
    const operation = findOperation(id);
    const address = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
      encodeURIComponent(path[name] ?? 'x'),
    );
    const { method } = operation;
    return server.send(`${address}?${new URLSearchParams(query)}`, { method, headers, body });
  }
  async function ok(id, request = undefined, headers = AS_ADMINISTRATOR) {
    const { status, text } = await call(id, headers, request);
    expect(status, `${id}: ${text}`).toBeLessThan(300);
    return text.startsWith('{') ? JSON.parse(text) : text;
  }
  return Object.assign(server, {
    call,
    ok,
    audit: async () => (await ok('listAuditLog', { query: { limit: 1000 } })).items,
    enter: (name, password = PASSWORD, headers = {}, more = {}) =>
      server.send('/saml/ssoLogin', { method: 'POST', headers, form: { name, password, ...more } }),
    command: (...asked) => localCommands(server.platform()).people(...asked),
  });
}

/** A platform for one test, with the team above unless `prepare` is another. */
export async function runTeam(options = {}, prepare = addTeam) {
  const server = await runPlatform({ token: TOKEN, ...options }, prepare);
  onTestFinished(() => server.close());
  return withCalls(server);
}

export const runAlone = (options = {}) => runTeam(options, async () => undefined);

export const reasonOf = (answer) => answer.json().error.causes?.[0].reason;
