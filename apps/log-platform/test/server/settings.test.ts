import { userInfo } from 'node:os';
import { findOperation, responseSchema } from '@parapet/api-contract/operations';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { notOfferedHandlers } from '../../src/handlers/not-offered';
import { AS_ADMINISTRATOR as headers, runPlatform } from './support';

let server;
beforeAll(async () => {
  server = await runPlatform();
});
afterAll(() => server.close());

function call(id, { body, query } = {}) {
  const { method, path } = findOperation(id);
  return server.send(`${path}?${new URLSearchParams(query)}`, { method, headers, body });
}
const read = async (id, query) => (await call(id, { query })).json();
const save = async (id, body) => (await call(id, { body })).status;

test('settings are kept over a restart, and a double click is one change', async () => {
  expect(await read('getAuth', { lang: 'ja-JP' })).toMatchObject({
    user_name: userInfo().username,
    companyName: 'case-17',
    consoleSettings: { language: 'ja', timeZone: 'UTC', opensOnLogs: true },
  });
  expect(await read('getLandingPage')).toEqual({ id: 8761 });

  const zone = { timeZone: 'Europe/Berlin' };
  const twice = await Promise.all([save('saveTimeZone', zone), save('saveTimeZone', zone)]);
  expect(twice).toEqual([204, 204]);
  expect(await save('saveLanguage', { lang: 'de' })).toBe(204);
  expect(await save('saveLandingPage', {})).toBe(204);
  expect(await save('saveTimeZone', { timeZone: 'Moon/Base' })).toBe(400);
  expect(await save('saveLandingPage', { id: 8701 })).toBe(404);
  await server.restart();

  const { consoleSettings } = await read('getAuth', { lang: 'ja-JP' });
  expect(consoleSettings).toMatchObject({ language: 'de', ...zone });
  expect(await read('getLandingPage')).toEqual({});

  const actions = async (query) => {
    const { items, total } = await read('listAuditLog', query);
    return [total, ...items.map(({ action }) => action.replace('Changed the ', ''))];
  };
  expect(await actions()).toEqual([3, 'landing page', 'language', 'time zone']);
  expect(await actions({ sort: 'time', limit: 1 })).toEqual([3, 'time zone']);
  expect(await actions({ sort: 'action', order: 'desc', offset: 2 })).toEqual([3, 'landing page']);
  expect(await actions({ keyword: ' BERLIN ' })).toEqual([1, 'time zone']);
  expect(await actions({ keyword: "%'; drop" })).toEqual([0]);
  expect(await actions({ from: 1, to: 2 })).toEqual([0]);
  expect((await actions({ from: 1, to: Math.floor(Date.now() / 1000) }))[0]).toBe(3);
});

test.each(Object.entries(notOfferedHandlers))('%s has a documented answer', (id, handler) => {
  const operation = findOperation(id);
  let status = 200;
  try {
    handler();
  } catch (error) {
    status = error.status;
  }
  expect(operation.offer).toBeDefined();
  expect(responseSchema(operation, status)).toBeTruthy();
});

test('a time zone is not saved over one that its user has not seen', async () => {
  const { timeZoneVersion: version } = (await read('getAuth')).consoleSettings;
  expect(await save('saveTimeZone', { timeZone: 'Asia/Tokyo', version })).toBe(204);
  expect(await save('saveTimeZone', { timeZone: 'Europe/Paris', version })).toBe(409);
  expect((await read('getAuth')).consoleSettings.timeZone).toBe('Asia/Tokyo');
});
