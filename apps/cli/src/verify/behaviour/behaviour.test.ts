import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  edit,
  failuresIn,
  judged,
  on,
  refusal,
  verifyPlanted,
} from '../../../test/planted-platform';
import { textReport } from '../text-report';

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

const run = (only, plant, options = {}) =>
  verifyPlanted(mock, plant, { only, rows: 10, ...options });
const failures = async (...args) => failuresIn(await run(...args));
const reportOf = (results) => textReport(Object.values(results));

describe('tokens', () => {
  const letsIn = (_, pass, { token }) => pass({}, token);

  test('one operation that needs none fails', async () => {
    expect(await failures(['getMenu', 'listRoles'], on('listRoles', letsIn))).toEqual([
      'listRoles: Without a token it answered 200; it must answer 401.',
    ]);
  });

  test('a platform that takes any token fails', async () => {
    const plant = (call, ...rest) => call.token && letsIn(call, ...rest);
    expect(await failures(['getAuth'], plant)).toEqual([
      'getAuth: With a made-up token it answered 200; it must answer 401.',
    ]);
  });

  test('a refusal that would not lead to sign-in fails', async () => {
    const plant = ({ token }) => (token ? undefined : refusal(403));
    expect(await failures(['getMenu'], plant)).toEqual([expect.stringContaining('only a 401')]);
  });
});

describe('times', () => {
  const inSeconds = (row) => (row.firstSeen = Math.floor(row.firstSeen / 1000));

  test.each([
    [
      'getAuth',
      (body) => (body.serverTime = Math.floor(body.serverTime / 1000)),
      /body\.serverTime must be in milliseconds, but \d{10} looks like seconds/,
    ],
    [
      'listAlerts',
      ({ items }) => items.forEach(inSeconds),
      /items\[\]\.firstSeen must be in milli/,
    ],
    ['getAlert', (body) => (body.lastSeen *= 1000), /lastSeen .* looks like microseconds/],
    [
      'getHost',
      (body) => (body.last_connected_time *= 1000),
      /must be in seconds, but \d{13} looks like milli/,
    ],
  ])('%s fails in the wrong unit', async (id, change, reason) => {
    expect(await failures([id], on(id, edit(change)))).toEqual([expect.stringMatching(reason)]);
  });

  test('some dates of 1970 among others may be true', async () => {
    let old;
    const plant = edit(({ items }) =>
      items.filter(({ id }) => id === (old ??= id)).forEach(inSeconds),
    );
    const results = await run(['listAlerts'], on('listAlerts', plant));
    expect(failuresIn(results)).toEqual([]);
    expect(reportOf(results)).toContain('may be seconds or a clock that was not set');
  });

  test('a session that runs down in seconds fails', async () => {
    const plant = edit(({ timeoutLeft: left }) => {
      for (const name in left) left[name] = Math.floor(left[name] / 1000);
    });
    expect(await failures(['getSession'], on('getSession', plant))).toEqual([
      expect.stringMatching(/TimeoutLeft must be in milliseconds, but it fell by \d in/),
    ]);
  });
});

describe('listed ids', () => {
  /** Refuses the operation's nth id, and that one only. */
  function refusesOne(nth, status) {
    const seen = [];
    return ({ path, inputs, token }) => {
      const key = path + JSON.stringify({ ...inputs, offset: undefined, limit: undefined });
      if (!seen.includes(key)) seen.push(key);
      return token && seen[nth - 1] === key ? refusal(status) : undefined;
    };
  }

  test.each([
    ['getAlert', 'listAlerts', 9],
    ['listAlertEvents', 'listAlerts', 9],
    ['getEvent', 'listAlertEvents', 4],
    ['getDataPolicy', 'listDataPolicies', 2],
    ['getFile', 'search', 9],
    ['getHost', 'listEndpoints', 9],
    ['getMobileDevice', 'listMobileDevices', 5],
    ['getObjectSummary', 'listEndpoints', 9],
  ])('%s fails for one 404 among those of %s', async (id, list, nth) => {
    expect(await failures([list, id], on(id, refusesOne(nth, 404)))).toEqual([
      expect.stringMatching(new RegExp(`^${id}: Answered 404 for ".+", which \\w+ lists\\.$`)),
    ]);
  });

  test('another record in its place fails', async () => {
    const plant = on(
      'getAlert',
      edit((body) => (body.id = 'WB-0')),
    );
    expect(await failures(['getAlert'], plant)).toEqual([
      expect.stringContaining('Answered with "WB-0"'),
    ]);
  });

  test('an id that was removed after it was listed is no fault', async () => {
    let removed;
    const hides = edit((body) => (body.items = body.items.filter(({ id }) => id !== removed)));
    const results = await run(['getAlert'], (call, pass) => {
      if (call.id === 'listAlerts') return hides(call, pass);
      const id = call.path.split('/').at(-1);
      if (call.id === 'getAlert' && id === (removed ??= id)) return refusal(404);
    });
    expect(results.getAlert.outcome).toBe('passed');
    expect(reportOf(results)).toContain('Not judged (listed ids): some left their list');
  });
});

describe('names', () => {
  const offering = (change) => run(['getAuth'], on('getAuth', edit(change)));

  test.each(['alert', 'Alerts'])('the extension %s fails as a slip', async (name) => {
    expect(failuresIn(await offering((body) => (body.extensions = [name])))).toEqual([
      `getAuth: "${name}" is not an extension of the contract. Did you mean "alerts"?`,
    ]);
  });

  test('an extension of a newer contract gets a warning', async () => {
    const results = await offering(({ extensions }) => extensions.push('weather'));
    expect(results.getAuth.outcome).toBe('passed');
    expect(reportOf(results)).toContain('Warning: "weather" is not an extension of the contract');
  });

  test('a menu id without a page, and a missing sign-in page, get warnings', async () => {
    const stray = on(
      'getMenu',
      edit(({ data }) => data.push({ id: 424242, title: 'Alerts' })),
    );
    const results = await run(['getAuth', 'getMenu'], (call, pass) =>
      call.path === '/saml/ssoLogin' ? refusal(404) : stray(call, pass),
    );
    expect(failuresIn(results)).toEqual([]);
    expect(judged(results.getAuth, 'warning')).toEqual(['sign-in page']);
    expect(reportOf(results)).toContain('No page has the menu id 424242 ("Alerts")');
  });
});
