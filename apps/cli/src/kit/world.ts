import type { OperationId, Schemas } from '@parapet/api-contract';
import type { JournalReport, ListedRule, PersonInfo } from '@parapet/mock-platform';
import { control as callControl, MockError } from './control';
import { assertClean, knownId, toCall } from './journal';
import { openSession } from './session';
import type { AddedObject, MockConnection, World, WorldOptions } from './types';

type Created = Pick<World, 'id' | 'token' | 'userName'> & { warnings?: string[] };

function toWorld(url: string, { id, warnings = [], ...person }: Created): World {
  const worldUrl = `${url}/__mock/worlds/${id}`;
  const control = <Answer>(method: string, path: string, body?: unknown) =>
    callControl<Answer>(method, worldUrl + path, body);
  const items = async <Item>(method: string, path: string, body?: unknown) =>
    (await control<{ items: Item[] }>(method, path, body)).items;
  const report = () => control<JournalReport>('GET', '/journal');

  return {
    ...openSession(worldUrl, person),
    id,
    url,
    warnings,
    control,
    async rule(rule) {
      const added = await control<ListedRule>('POST', '/rules', rule);
      return { ...added, remove: () => control('DELETE', `/rules/${added.id}`) };
    },
    advance: async (advanceMs) =>
      (await control<{ now: number }>('POST', '/clock', { advanceMs })).now,
    async push(message, { person } = {}) {
      const path = person === undefined ? '/live' : `/live?${new URLSearchParams({ person })}`;
      return (await control<{ delivered: number }>('POST', path, message)).delivered;
    },
    addObjects: (objects, to) => items<AddedObject>('POST', '/objects', { objects, ...to }),
    async object(kind, name) {
      const query = new URLSearchParams({ kind, limit: '1', ...(name !== undefined && { name }) });
      const [found] = await items<Schemas['ObjectRef']>('GET', `/objects?${query}`);
      if (found) return found;
      throw new Error(`This world has no ${kind}${name === undefined ? '' : ` named "${name}"`}.`);
    },
    async journal<Id extends OperationId>(operation?: Id) {
      const wanted = operation === undefined ? undefined : knownId(operation);
      return (await report()).items
        .filter(({ operationId }) => wanted === undefined || operationId === wanted)
        .map((entry) => toCall<Id>(entry, url));
    },
    count: async (operation) => (await report()).calls[knownId(operation)] ?? 0,
    async signIn(person, { customer } = {}) {
      const signedIn = await control<PersonInfo & { token: string }>('POST', '/tokens', { person });
      return openSession(worldUrl, signedIn, customer);
    },
    assertClean: async ({ rulesUsed } = {}) =>
      assertClean(await report(), rulesUsed ? await items<ListedRule>('GET', '/rules') : []),
    sockets: (action) => control('POST', '/sockets', { action }),
    info: () => control('GET', ''),
    reset: () => control('POST', '/reset'),
    close: () =>
      control<undefined>('DELETE', '').catch((error: unknown) => {
        if (!(error instanceof MockError && error.status === 404)) throw error;
      }),
  };
}

/** The kit for a mock that is already running, such as `parapet` in a container. */
export function connectMock(address: string, defaults: WorldOptions = {}): MockConnection {
  const url = URL.parse(address)?.origin;
  if (!url?.startsWith('http')) {
    throw new Error(`"${address}" is not a mock's address, such as http://127.0.0.1:4400.`);
  }
  return {
    url,
    async world(given = {}) {
      const options = typeof given === 'string' ? { scenario: given } : given;
      const { scenario = defaults.scenario, strict = defaults.strict ?? true } = options;
      const body = { ...defaults, ...options, scenario, strict };
      return toWorld(url, await callControl<Created>('POST', `${url}/__mock/worlds`, body));
    },
  };
}
