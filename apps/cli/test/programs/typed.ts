// Only compiled. Each expected error is a mistake that the types must refuse.
import type { Schemas, StrictClient } from '../../src/package/client.js';
import type { Mock, Rule, Scenario } from '../../src/package/mock.js';

export async function calls(client: StrictClient) {
  const { data } = await client.GET('/ui/ext/v1/alerts', { params: { query: { limit: 1 } } });
  const path = { id: data.items[0]?.id ?? '' };
  const text: string = (await client.GET('/ui/uic/v3/menu', { parseAs: 'text' })).data;

  // @ts-expect-error A misspelt query key.
  await client.GET('/ui/ext/v1/alerts', { params: { query: { limit: 1, sevrity: ['high'] } } });
  // @ts-expect-error A misspelt part.
  await client.GET('/ui/ext/v1/alerts/{id}', { params: { path, qeury: {} } });
  await client.PATCH('/ui/ext/v1/alerts/{id}', {
    params: { path },
    // @ts-expect-error A misspelt body key.
    body: { version: 1, staus: text },
  });
  await client.request('get', '/ui/ext/v1/alerts', {
    // @ts-expect-error A misspelt query key.
    params: { query: { limit: 1, sevrity: [] } },
  });
  // @ts-expect-error The id is missing.
  await client.GET('/ui/ext/v1/alerts/{id}');
  // @ts-expect-error There is no such path.
  await client.GET('/ui/ext/v1/alert');
}

export const rules: Rule[] = [
  { operation: 'listAlerts', when: { query: { severity: 'high' } }, status: 503 },
  { operation: 'getAlert', patch: { owner: null, graph: { partial: true } } },
  { operation: 'getMenu', status: 500, body: { error: { code: 500, message: 'No.' } } },
  { operation: 'getMenu', body: 'tea', status: 418, offContract: true },
  { operation: '*', delayMs: { min: 1, max: 2 } },
  { operation: 'GET /ui/uic/v3/menu', fault: 'drop' },
  // @ts-expect-error A misspelt condition.
  { operation: 'listAlerts', when: { query: { limit: 1, sevrity: 'high' } }, status: 503 },
];

export const scenario: Scenario = {
  extends: 'read-only',
  account: { region: 'UAE', rights: { workbench: { edit: 0 } } },
  objects: [{ kind: 'alert', id: 'WB-9001', status: 'closed' }],
  rules,
  timeline: [
    { afterMs: 1, live: { type: 'remote-logout' }, rule: { operation: '*', status: 500 } },
  ],
  // @ts-expect-error There is no such size.
  size: 'huge',
};

export async function kit(mock: Mock) {
  const world = await mock.world({ scenario, now: new Date() });
  for (const rule of rules) await world.rule(rule);
  await world.rule({ operation: '*', status: 500 });
  await world.rule({ operation: 'getAlert', patch: { scroe: 1 }, offContract: true });
  await world.rule({ operation: 'updateAlert', when: { body: { status: 'closed' } }, status: 409 });
  const alert: Schemas['Alert'] = await world.api.getAlert({ path: { id: 'WB-9001' } });
  const [call] = await world.journal('updateAlert');
  const seen: [string?, number?, number?] = [
    call?.path.id,
    call?.body.version,
    call?.response?.score,
  ];
  const client: StrictClient = (await world.signIn({ userName: 'new@corp.example' })).client;

  // @ts-expect-error A misspelt operation.
  await world.rule({ operation: 'listAlert', status: 500 });
  // @ts-expect-error A misspelt query key.
  await world.rule({ operation: 'listAlerts', when: { query: { limit: 1, sevrity: 'high' } } });
  // @ts-expect-error A value in the wrong case.
  await world.rule({ operation: 'listAlerts', when: { query: { severity: 'High' } } });
  // @ts-expect-error A misspelt body key.
  await world.rule({ operation: 'updateAlert', when: { body: { version: 1, staus: 'closed' } } });
  // @ts-expect-error A misspelt key of a patch.
  await world.rule({ operation: 'getAlert', patch: { name: 'A', scroe: 1 } });
  // @ts-expect-error Another operation's answer.
  await world.rule({ operation: 'getMenu', body: alert });
  // @ts-expect-error There is no such fault.
  await world.rule({ operation: 'getMenu', fault: 'timeout' });
  // @ts-expect-error The id is missing.
  await world.api.getAlert();
  // @ts-expect-error A misspelt query key.
  await world.api.listAlerts({ query: { limit: 1, sevrity: ['high'] } });
  // @ts-expect-error A misspelt operation.
  await world.journal('getAlerts');
  // @ts-expect-error The flag is missing.
  await world.push({ type: 'access-rights-updated' });
  // @ts-expect-error A host has no such field.
  await world.addObjects([{ kind: 'host', id: 'a', hostname: 'a', fileName: 'a' }]);
  return { seen, client };
}
