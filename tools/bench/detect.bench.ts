import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { row, type Row } from './console/rows';
import { eachRuleInTurn } from './detect/each-in-turn';
import { writeEvtxFile } from './detect/evtx-file';
import { writeJsonEvents } from './detect/json-events';
import { inTurns, node, parapet, run, type Cost, type Options } from './detect/measure';

const EVENTS = 200_000;
const FEW_EVENTS = 5000;
const EVTX_REPEATS = 40;

const corpus = process.env.PARAPET_CORPUS;
if (!corpus) {
  console.error('This needs public logs and rules: see PARAPET_CORPUS in docs/commands.md.');
  process.exit(1);
}
const rules = join(corpus, 'sigma');
const folder = mkdtempSync(join(tmpdir(), 'parapet-bench-'));
const inFolder = (name: string) => join(folder, name);
const jsonEvents = (count: number) => writeJsonEvents(corpus, inFolder(`${count}.json`), count);
process.env.XDG_CACHE_HOME = inFolder('cache');

function ratio(
  figure: string,
  [a, b]: [number, number],
  unit: string,
  bound: 'at most' | 'at least',
  limit: number,
) {
  const show = (value: number) =>
    value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(2);
  const met = bound === 'at most' ? a / b <= limit : a / b >= limit;
  return row(
    figure,
    `${(a / b).toFixed(2)}x (${show(a)} / ${show(b)} ${unit})`,
    `${bound} ${limit}x`,
    met,
  );
}

const detect = (file: string, workers: number, options?: Options) =>
  parapet(
    ['detect', file, '--rules', rules, '--format', 'jsonl', '--workers', String(workers)],
    options,
  );

function importInto(file: string) {
  rmSync(inFolder('workspace'), { recursive: true, force: true });
  return parapet(['import', file, '--rules', rules, '--workspace', inFolder('workspace')]);
}

function loading() {
  const check = () => parapet(['rules', 'check', rules]);
  const { first, second } = inTurns({
    first() {
      rmSync(inFolder('cache'), { recursive: true, force: true });
      return check();
    },
    second: check,
  });
  return [
    ratio(
      'Loading rules again, against the first time',
      [second.seconds, first.seconds],
      's',
      'at most',
      0.2,
    ),
  ];
}

async function againstEachRuleInTurn(one: Cost) {
  const [file, output] = [jsonEvents(FEW_EVENTS), inFolder('matches')];
  const plain = await eachRuleInTurn(file, rules);
  detect(file, 1, { output });
  const found = readFileSync(output, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as { record: string; ruleId: string })
    .map(({ record, ruleId }) => `${record} ${ruleId}`);
  const rates: [number, number] = [EVENTS / one.cpuSeconds, FEW_EVENTS / plain.cpuSeconds];
  return [
    ratio('detect, against each rule in turn', rates, 'a second', 'at least', 30),
    row(
      'Matches of the two',
      `${found.length} / ${plain.matches.length}`,
      'the same',
      found.join() === plain.matches.join(),
    ),
  ];
}

async function scanning() {
  const file = jsonEvents(EVENTS);
  const { parse, one, two, imported } = inTurns({
    parse: () => node(['tools/bench/detect/parse-only.mjs', file]),
    one: () => detect(file, 1),
    two: () => detect(file, 2),
    imported: () => importInto(file),
  });
  return [
    ratio(
      'detect, against reading and JSON.parse',
      [one.cpuSeconds, parse.cpuSeconds],
      'CPU s',
      'at most',
      5,
    ),
    ...(await againstEachRuleInTurn(one)),
    ratio(
      'Two workers, against one',
      [EVENTS / two.seconds, EVENTS / one.seconds],
      'a second',
      'at least',
      1.4,
    ),
    ratio(
      'import, against detect with two workers',
      [imported.seconds, two.seconds],
      's',
      'at most',
      2.5,
    ),
  ];
}

function scale() {
  const [file, tenfold] = [jsonEvents(EVENTS), jsonEvents(10 * EVENTS)];
  const commands = { detect: (input: string) => detect(input, 2), import: importInto };
  return Object.entries(commands).flatMap(([name, measure]) => {
    const [small, large] = [measure(file), measure(tenfold)];
    return [
      ratio(
        `${name}, ten times the input: time`,
        [large.seconds, small.seconds],
        's',
        'at most',
        11,
      ),
      ratio(
        `${name}, ten times the input: memory`,
        [large.peakMegabytes, small.peakMegabytes],
        'MB',
        'at most',
        1.3,
      ),
    ];
  });
}

function evtx(from: string) {
  const file = writeEvtxFile(from, inFolder('large.evtx'), EVTX_REPEATS);
  const [reader, counted, exported] = [
    inFolder('reader.mjs'),
    inFolder('counted'),
    inFolder('exported'),
  ];
  const bundle = { bundle: true, platform: 'node', format: 'esm' } as const;
  buildSync({ ...bundle, entryPoints: ['tools/bench/detect/read-only.ts'], outfile: reader });
  const { ours, theirs } = inTurns({
    ours: () => node([reader, file], { output: counted }),
    theirs: () => run('evtxexport', [file], { output: exported }),
  });
  const ourRecords = parseInt(readFileSync(counted, 'utf8'));
  const theirRecords = readFileSync(exported, 'latin1').match(/^Event number\t/gm)?.length ?? NaN;
  const rates: [number, number] = [ourRecords / ours.seconds, theirRecords / theirs.seconds];
  return [ratio('Reading EVTX, against evtxexport', rates, 'a second', 'at least', 12)];
}

const PARTS = { rules: loading, scan: scanning, evtx: () => evtx(corpus), scale };
const only = process.env.PARAPET_BENCH_ONLY?.split(',');

try {
  // Fills the rules' cache, which every part but the first then reads.
  detect(jsonEvents(1), 1);
  const rows: Row[] = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (!only || only.includes(name)) rows.push(...(await part()));
  }
  console.table(rows);
  if (rows.some(({ result }) => result !== 'met')) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
