import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { row, type Row } from './console/rows';
import { parapet } from './detect/measure';
import { killUnderLoad } from './live/kills';
import { latency } from './live/latency';
import { Lots } from './live/lots';
import { PROBE_RULE } from './live/probes';
import { startServer } from './live/server';
import { reported, sustain, whole } from './live/sustain';

const FULL = { events: 300_000, sustainSeconds: 600, latencySeconds: 60, kills: 20 };
const SHORT = { events: 50_000, sustainSeconds: 20, latencySeconds: 10, kills: 2 };

const { PARAPET_CORPUS, PARAPET_BENCH_ONLY, PARAPET_BENCH_SHORT, PARAPET_BENCH_RATE } = process.env;
if (!PARAPET_CORPUS) {
  console.error('This needs the public rules: see PARAPET_CORPUS in docs/commands.md.');
  process.exit(1);
}
const plan = PARAPET_BENCH_SHORT ? SHORT : FULL;
const wants = (part: string) => PARAPET_BENCH_ONLY?.split(',').includes(part) ?? true;

const folder = mkdtempSync(join(tmpdir(), 'parapet-bench-'));
const inFolder = (name: string) => join(folder, name);
process.env.XDG_CACHE_HOME = inFolder('cache');
writeFileSync(inFolder('probe.yml'), PROBE_RULE);
const flags = ['--rules', join(PARAPET_CORPUS, 'sigma'), '--rules', inFolder('probe.yml')];
const workspace = inFolder('workspace');
const lots = new Lots(plan.events);
const rows: Row[] = [];

/** Without the time to start and load the rules, which ingest does not pay either. */
function importRate() {
  const [file, one] = [inFolder('events.json'), inFolder('one.json')];
  const events = lots.save(file);
  writeFileSync(one, '{"time":"2024-05-06T08:00:00Z"}');
  const timed = (path: string) =>
    parapet(['import', path, ...flags, '--workspace', inFolder('imported')]).seconds;
  timed(one);
  const rate = events / (timed(file) - timed(one));
  for (const path of [file, inFolder('imported')]) rmSync(path, { recursive: true });
  return rate;
}

async function underLoad() {
  let rate = Number(PARAPET_BENCH_RATE);
  const yardstick = wants('sustain') || !rate ? importRate() : undefined;
  const server = await startServer(['--workspace', workspace, ...flags]);
  try {
    if (yardstick) {
      const { sustainSeconds } = wants('sustain') ? plan : SHORT;
      const sustained = await sustain(server, lots, sustainSeconds, yardstick);
      if (wants('sustain')) rows.push(...sustained.rows);
      rate = sustained.rate;
    }
    if (wants('latency'))
      rows.push(...(await latency(server, lots, plan.latencySeconds, rate / 2)));
  } finally {
    await server.stop();
  }
}

async function underKills() {
  const trial = { workspace, flags, watched: inFolder('watched.log'), kills: plan.kills };
  const { saved, faults } = await killUnderLoad(lots, trial);
  const listed = (counts: [string, number][]) =>
    counts.map(([name, count]) => `${whole(count)} ${name}`).join(', ');
  const wrong = Object.entries(faults).filter(([, count]) => count !== 0);
  rows.push(
    row(
      `Lost or wrong after ${plan.kills} kills`,
      listed(wrong) || 'nothing',
      'nothing',
      !wrong[0],
    ),
    reported('Saved between them', listed(Object.entries(saved))),
  );
}

try {
  if (wants('sustain') || wants('latency')) await underLoad();
  if (wants('kills')) await underKills();
} finally {
  console.table(rows);
  rmSync(folder, { recursive: true, force: true });
}
if (rows.some(({ result }) => result === 'MISSED')) process.exitCode = 1;
