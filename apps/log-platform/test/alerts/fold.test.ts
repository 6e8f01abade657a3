import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../cli/test/parapet';
import { findAlert } from '../../src/alerts/alert-rows';
import { foldMatches } from '../../src/alerts/fold';
import { changeAlert } from '../../src/alerts/triage';
import { openWorkspace } from '../../src/workspace/workspace';

const MINUTE = 60_000;
const DAY = 24 * 60;

const bothWays = (name, check) =>
  test.each(['imported', 'live'])(`${name} (%s)`, (way) => check(way === 'live'));

/** A workspace whose matches the test writes itself, in minutes. */
async function folding(live = false) {
  const workspace = await openWorkspace(join(temporaryFolder(), 'workspace'));
  const { db } = workspace;
  onTestFinished(() => db.close());
  await db.run(`INSERT INTO rules (id, title, level, rule) VALUES ('r', 'Rule', 'low', '{}')`);
  await foldMatches(workspace);
  const rows = () => db.all('SELECT * EXCLUDE (revision) FROM alerts ORDER BY subject, first_seen');
  return {
    workspace,
    db,
    rows,
    async match(minutes, host = 'pc7') {
      for (const table of live ? ['matches', 'arrivals'] : ['matches']) {
        await db.run(
          `INSERT INTO ${table} SELECT 'r', unnest($times::BIGINT[]), length($host), 'host:' || $host`,
          { times: minutes.map((minute) => minute * MINUTE), host },
        );
      }
      await db.run('INSERT INTO host_names VALUES (1, $host, false)', { host });
      if (!live) await db.run(`INSERT INTO unfolded VALUES ('r')`);
      return foldMatches(workspace);
    },
    spans: async () =>
      (await rows()).map((row) => [
        row.first_seen / MINUTE,
        row.last_seen / MINUTE,
        row.match_count,
      ]),
    mark: ({ id, version }, status) =>
      changeAlert(workspace, { id: 'a', name: 'A' }, id, { version, status }),
  };
}

bothWays('matches fold while less than an hour apart, and for at most a day', async (live) => {
  const { match, spans } = await folding(live);
  await match([0, 59, 119, ...Array.from({ length: 50 }, (_, index) => 1000 + index * 30)]);
  expect(await spans()).toEqual([
    [0, 59, 2],
    [119, 119, 1],
    [1000, 1000 + DAY - 30, 48],
    [1000 + DAY, 1030 + DAY, 2],
  ]);
});

bothWays(
  'alerts do not depend on the order of import, and every id ever given still leads to one',
  async (live) => {
    const { db, match, rows } = await folding(live);
    const clear = () =>
      db.run('DELETE FROM matches; DELETE FROM alerts; DELETE FROM former_alerts');
    const gaps = fc.array(fc.constantFrom(1, 55, 59, 59, 59, 59, 60, 200), {
      maxLength: 60,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(gaps, fc.infiniteStream(fc.nat(2)), async (steps, lots) => {
        let minute = 0;
        const matches = steps.map((step) => ({ minute: (minute += step), lot: lots.next().value }));
        await clear();
        await match(matches.map((each) => each.minute));
        const atOnce = await rows();

        await clear();
        const given = [];
        for (const lot of [0, 1, 2]) {
          await match(matches.filter((each) => each.lot === lot).map((each) => each.minute));
          given.push(...(await rows()));
        }
        expect(await rows()).toEqual(atOnce);
        for (const { id, first_seen } of given.slice(0, 5)) {
          const heir = await findAlert(db, id);
          expect(heir.first_seen <= first_seen && first_seen <= heir.last_seen).toBe(true);
        }
      }),
      { seed: 12, numRuns: 6 },
    );
  },
);

bothWays(
  'an alert in work grows but never merges, and a closed one covers only what it saw',
  async (live) => {
    const { match, rows, spans, mark } = await folding(live);
    await match([100, 190, 1000]);
    const [inWork, , closed] = await rows();
    await mark(inWork, 'in_progress');
    await mark(closed, 'closed');

    await match([10, 50, 145, 1001]);
    expect(await spans()).toEqual([
      [10, 145, 4],
      [190, 190, 1],
      [1000, 1000, 1],
      [1001, 1001, 1],
    ]);
    expect((await rows()).map(({ id }) => id)).toEqual(
      expect.arrayContaining([inWork.id, closed.id]),
    );
  },
);

bothWays('a bare name folds with its full one, until a second domain has it too', async (live) => {
  const { match, rows } = await folding(live);
  const subjects = async () => (await rows()).map((row) => [row.subject, row.match_count]);
  await match([0], 'pc7');
  await match([1], 'pc7.corp.example');
  expect(await subjects()).toEqual([['host:pc7.corp.example', 2]]);
  await match([2], 'pc7.other.example');
  expect(await subjects()).toEqual([
    ['host:pc7', 1],
    ['host:pc7.corp.example', 1],
    ['host:pc7.other.example', 1],
  ]);
});

test('live matches join their alert without the rule being folded again', async () => {
  const { db, match, rows, spans } = await folding(true);
  await match([100, 150]);
  const [{ id }] = await rows();
  expect(await match([120, 200])).toEqual({ grown: [id], refolded: false });
  expect(await match([50, 400])).toEqual({ grown: [id], refolded: false });
  expect(await spans()).toEqual([
    [50, 200, 5],
    [400, 400, 1],
  ]);
  // The late match gave the first alert another id, but did not make it new.
  const news = await db.all('SELECT first_seen, live FROM unannounced ORDER BY first_seen');
  expect(news).toEqual([100, 400].map((minute) => ({ first_seen: minute * MINUTE, live: true })));
});

test('a late match that moves the end of a day has the rule folded again', async () => {
  const { match, spans } = await folding(true);
  await match(Array.from({ length: 48 }, (_, index) => 100 + index * 30));
  expect(await match([60])).toMatchObject({ refolded: true });
  expect(await spans()).toEqual([
    [60, DAY + 40, 48],
    [DAY + 70, DAY + 70, 1],
  ]);
});

test('arrivals that a killed process had folded already are not counted twice', async () => {
  const { workspace, db, match, spans } = await folding(true);
  await match([0, 1]);
  await db.run('INSERT INTO arrivals FROM matches');
  await foldMatches({ ...workspace });
  expect(await spans()).toEqual([[0, 1, 2]]);
});
