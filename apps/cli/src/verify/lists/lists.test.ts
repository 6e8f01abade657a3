import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ignores, LIST_FAULTS } from '../../../test/list-faults';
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

const alertsWith = (plant, rows = 60) =>
  verifyPlanted(mock, on('listAlerts', plant), { only: ['listAlerts'], rows });

/** Answers from a list of its own making, out of the mock's whole one. */
const reworked =
  (rework) =>
  async ({ inputs }, pass) => {
    const answer = await pass({ offset: 0, limit: 1000 });
    if (answer.status !== 200) return answer;
    const [offset, limit] = [Number(inputs.offset ?? 0), Number(inputs.limit ?? 50)];
    const rows = rework(answer.body.items, inputs);
    return { status: 200, body: { items: rows.slice(offset, offset + limit), total: rows.length } };
  };

test.each([
  ...LIST_FAULTS.map(([name, _, plant, reason]) => [name, plant, reason]),
  ['ignores an enum filter', ignores('severity'), /severity=\["\w+"\] is not applied: it gave/],
  ['ignores the owner', ignores('owner'), /owner=.+ is not applied/],
  [
    'takes "none" for an owner of that id',
    ({ inputs }, pass) => pass(inputs.owner === 'none' ? { owner: 'nobody' } : {}),
    /owner=none loses .* whose owner.id is null/,
  ],
  ['ignores the keyword', ignores('keyword'), /keyword=\w+ is not applied: it still gave all/],
  ['ignores from', ignores('from'), /from=\d+ is not applied/],
  ['ignores to', ignores('to'), /to=\d+ is not applied/],
  ['ignores the sort', ignores('sort'), /sort=name order=asc .* must be ascending/],
  ['ignores the order', ignores('order'), /Sorted by status, it starts at "\w+" in both/],
  [
    'reverses its usual order',
    ({ inputs }, pass) => pass(inputs.sort ? {} : { order: 'asc' }),
    /Unless sorted, score must be descending/,
  ],
  [
    'sorts only the page',
    async ({ inputs }, pass) => {
      if (inputs.sort !== 'lastSeen') return;
      const answer = await pass({ sort: undefined, order: undefined });
      answer.body.items.sort(
        (a, b) => (a.lastSeen - b.lastSeen) * (inputs.order === 'asc' ? 1 : -1),
      );
      return answer;
    },
    /it starts at \d+, though another row has \d+/,
  ],
  [
    'reads only the first of several values',
    ({ inputs }, pass) => pass({ severity: [inputs.severity].flat()[0] }),
    /severity=\["\w+","\w+"\] loses/,
    1000,
  ],
  [
    'finds nothing for any keyword',
    ({ inputs }, pass) => pass({ keyword: inputs.keyword && 'no such alert' }),
    /keyword=[A-Z]+ loses/,
  ],
  [
    'takes offset for a page number',
    ({ inputs }, pass) => pass({ offset: (inputs.offset ?? 0) * (inputs.limit ?? 50) }),
    /With offset=30 limit=30, row 31 is/,
  ],
  [
    'overlaps its pages',
    ({ inputs }, pass) => pass({ offset: Math.max(0, (inputs.offset ?? 0) - 1) }),
    /of page 1 is repeated with offset=30/,
  ],
  [
    'refuses page 2',
    ({ inputs }) => (inputs.offset > 0 ? refusal(400) : undefined),
    /valid request, it answered 400/,
  ],
  [
    'counts only the page',
    edit((body) => (body.total = body.items.length)),
    /must count the matches on all pages/,
  ],
  ['counts too many', edit((body) => (body.total += 5)), /total is \d+ beside 0 rows/],
  [
    'shuffles its rows',
    reworked(((turn) => (rows) => (turn++ % 2 ? rows.slice(0, 9) : rows.slice(0, 9).reverse()))(0)),
    /in one long page it is|is repeated/,
  ],
])('a list that %s fails', async (_, plant, reason, rows = 60) => {
  const { listAlerts } = await alertsWith(plant, rows);
  expect(listAlerts.outcome).toBe('failed');
  expect(listAlerts.reasons.join('\n')).toMatch(reason);
  expect(listAlerts.request).toMatch(/GET \/ui\/ext\/v1\/alerts.*trace id/);
});

test('an ignored owner shows in the rows that have none', async () => {
  let owned;
  const oneOwner = reworked((rows) => {
    owned ??= rows.find(({ owner }) => owner).owner.id;
    return rows.filter(({ owner }) => !owner || owner.id === owned);
  });
  const results = await alertsWith((call, pass) =>
    oneOwner(call, (changes) => pass({ ...changes, owner: undefined })),
  );
  expect(failuresIn(results)).toEqual([expect.stringContaining('whose owner.id is null')]);
});

test('a right list has every parameter judged', async () => {
  const { listAlerts } = await alertsWith(() => undefined);
  expect(listAlerts.judgements.filter(({ is }) => is !== 'held')).toEqual([]);
  expect(judged(listAlerts, 'held')).toEqual(
    expect.arrayContaining(['offset', 'limit', 'sort by name', 'from', 'keyword', 'owner']),
  );
});

test.each([
  [0, /Not judged \(.*offset.*severity.*\): the list is empty\./],
  [1, /Not judged \(limit\): the list has fewer than two rows\./],
])('a list of %i rows passes, and the report says what that leaves open', async (count, line) => {
  let kept;
  const results = await alertsWith(
    reworked((rows) => {
      kept ??= rows.slice(0, count).map(({ id }) => id);
      return rows.filter(({ id }) => kept.includes(id));
    }),
  );
  expect(failuresIn(results)).toEqual([]);
  expect(textReport([results.listAlerts])).toMatch(line);
});

/** Alerts come and go, in a list that is right at every moment. */
function changing(every) {
  let calls = 0;
  return async (call, pass) => {
    const turn = Math.floor(calls++ / every);
    const isThere = ({ id }) => (Number.parseInt(id.replace(/\D/g, '').slice(-4)) + turn) % 7 !== 0;
    return reworked((rows) => rows.filter(isThere))(call, pass);
  };
}

test.each([1, 2, 3, 5, 8])('a list that changes after every %i calls passes', async (every) => {
  expect(failuresIn(await alertsWith(changing(every)))).toEqual([]);
});

test('a list that never stands still is said to, and can still fail', async () => {
  const plant = changing(1);
  const { listAlerts } = await alertsWith((call, pass) =>
    plant(call, (changes) => pass({ ...changes, severity: undefined })),
  );
  const unsettled = { check: 'offset', is: 'unjudged', reason: 'the list kept changing' };
  expect(listAlerts.judgements).toContainEqual(unsettled);
  expect(judged(listAlerts, 'broken')).toEqual(['severity']);
});

test('a limit on the rate of calls is no fault', async () => {
  let calls = 0;
  const results = await alertsWith(() => (++calls > 4 ? refusal(429) : undefined));
  expect(failuresIn(results)).toEqual([]);
  expect(textReport([results.listAlerts])).toContain('limits the rate of calls');
});
