import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openWorkspace } from '@parapet/log-platform/workspace/workspace';
import { seeded } from '../detect/json-events';
import { hunt, pause, repeat, ship } from './load';
import { LOT_EVENTS, type Lot, type Lots } from './lots';
import { newProbe, PROBE_TITLE } from './probes';
import { startServer, type Server } from './server';

/** All that the platform has said is saved, and the lines written to a file that it watches. */
class Ledger {
  readonly lots: Omit<Lot, 'body'>[] = [];
  readonly notes: string[] = [];
  readonly verdicts: string[] = [];
  lines = 0;

  /** Gives a test of whether more of each has been saved since now. */
  mark() {
    const before = [this.lots.length, this.verdicts.length] as const;
    return () => this.lots.length > before[0] && this.verdicts.length > before[1];
  }
}

/** Someone notes and closes the probes' alerts, one after another. */
const triage = (server: Server, ledger: Ledger, signal: AbortSignal) =>
  repeat(1, signal, async () => {
    const { client } = server;
    const query = { keyword: PROBE_TITLE, status: ['new' as const], limit: 1 };
    const [alert] =
      (await client.GET('/ui/ext/v1/alerts', { params: { query } })).data?.items ?? [];
    if (!alert)
      return void (await server.send(Array.from({ length: 20 }, () => newProbe().line).join('\n')));
    const [params, text] = [{ path: { id: alert.id } }, `Note ${ledger.notes.length}`];
    await client.POST('/ui/ext/v1/alerts/{id}/notes', { params, body: { text } });
    ledger.notes.push(`${alert.id} ${text}`);
    const body = { version: alert.version, status: 'closed', verdict: 'benign' } as const;
    await client.PATCH('/ui/ext/v1/alerts/{id}', { params, body });
    ledger.verdicts.push(alert.id);
  });

/** All lines are equal, so only their count tells them apart. */
const LINE = '2024-05-06T08:00:00Z watched app[7]: One more line\n';

async function workUntilKilled(
  server: Server,
  lots: Lots,
  ledger: Ledger,
  { watched = '', ms = 0 },
) {
  const killing = new AbortController();
  const { signal } = killing;
  const hasOfEach = ledger.mark();
  const working = Promise.all([
    ship(server, lots, signal, {
      onAcknowledged: ({ first, last }) => ledger.lots.push({ first, last }),
    }),
    hunt(server, signal),
    triage(server, ledger, signal),
    repeat(1, signal, async () => {
      appendFileSync(watched, LINE);
      ledger.lines += 1;
      await pause(50, signal);
    }),
  ]);
  try {
    while (!hasOfEach()) await Promise.race([working, sleep(20)]);
    await Promise.race([working, sleep(ms)]);
  } finally {
    killing.abort();
    await server.stop('SIGKILL');
  }
  await working;
}

async function compare(workspace: string, { lots, notes, verdicts, lines }: Ledger) {
  const { db } = await openWorkspace(workspace);
  const lacking = async (expected: string[], held: string) => {
    const found = new Set((await db.all<{ it: string }>(held)).map(({ it }) => it));
    return expected.filter((each) => !found.has(each)).length;
  };
  try {
    const counts = await db.one<Record<'held' | 'doubled' | 'watched' | 'miscounted', number>>(
      `SELECT
         (SELECT count(*) FROM events JOIN (SELECT unnest($firsts) AS first, unnest($lasts) AS last)
           ON ts BETWEEN first AND last) AS held,
         (SELECT count(*) - count(DISTINCT (ts, key)) FROM events) AS doubled,
         (SELECT count(*) FROM events WHERE "host.name" = 'watched') AS watched,
         (SELECT count(*) FROM alerts
           LEFT JOIN (SELECT alert_id AS id, count(*) AS n FROM alert_events GROUP BY id) USING (id)
           WHERE n IS DISTINCT FROM match_count) AS miscounted`,
      { firsts: lots.map(({ first }) => first), lasts: lots.map(({ last }) => last) },
    );
    return {
      events: lots.length * LOT_EVENTS - counts.held,
      'doubled events': counts.doubled,
      'watched lines': lines - counts.watched,
      "alerts' counts": counts.miscounted,
      notes: await lacking(notes, `SELECT alert_id || ' ' || text AS it FROM notes`),
      verdicts: await lacking(verdicts, `SELECT id AS it FROM alerts WHERE verdict = 'benign'`),
    };
  } finally {
    await db.close();
  }
}

interface Trial {
  workspace: string;
  /** The rules, which must include the probes' own. */
  flags: string[];
  /** A new file, for the platform to watch. */
  watched: string;
  kills: number;
}

/** Kills the platform under load again and again. Each of the `faults` should be 0. */
export async function killUnderLoad(lots: Lots, { workspace, flags, watched, kills }: Trial) {
  const [ledger, random] = [new Ledger(), seeded(9)];
  const start = () => startServer([watched, '--watch', '--workspace', workspace, ...flags]);
  appendFileSync(watched, '');
  for (let kill = 0; kill < kills; kill++)
    await workUntilKilled(await start(), lots, ledger, { watched, ms: random(2500) });
  // The file's last line is read once it has been left alone for a moment.
  await sleep(1000);
  await (await start()).stop();
  const { lots: sent, notes, verdicts, lines } = ledger;
  return {
    saved: {
      events: sent.length * LOT_EVENTS,
      notes: notes.length,
      verdicts: verdicts.length,
      lines,
    },
    faults: await compare(workspace, ledger),
  };
}
