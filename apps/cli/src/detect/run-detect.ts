import { blindSpots } from '@parapet/detection/coverage';
import { LEVELS, type Level } from '@parapet/detection/rule';
import { loadRules } from '@parapet/log-platform/rules/load';
import { FileTally, reportOf, type FileReport } from '@parapet/log-platform/scan/file-tally';
import { Output } from '@parapet/log-platform/scan/output';
import { packRules, unpackRules } from '@parapet/log-platform/scan/packed-rules';
import { startPool } from '@parapet/log-platform/scan/pool';
import { scanFiles } from '@parapet/log-platform/scan/scan-files';
import { findFiles, totalBytes } from '@parapet/logs/files';
import type { ReadFlags } from '../logs/options';
import { caveats, counted, exitCodeOf, NO_LOGS, rulesLine } from '../logs/report';
import { endWhenOutputFails, print } from '../terminal/output';
import { printable } from '../terminal/printable';
import { progressBar } from '../terminal/progress';
import { CorrelatedEvents } from './correlated';
import type { DetectedBatch, DetectSettings } from './detect.worker';
import { FORMATS, type FormatName } from './formats';
import { isShown, rulesToRun } from './shown-rules';

export interface DetectFlags extends ReadFlags {
  format: FormatName;
  minLevel: Level;
  workers?: number;
}

async function printCorrelations(
  correlated: CorrelatedEvents,
  { rules, format, minLevel }: DetectSettings,
  matches: Map<Level, number>,
) {
  const output = new Output();
  for (const { rule, event, file, correlation } of correlated.findings(() => unpackRules(rules))) {
    if (!isShown(rule, minLevel)) continue;
    matches.set(rule.level, (matches.get(rule.level) ?? 0) + 1);
    FORMATS[format].write(output, event, [rule], file, correlation);
    await print(new Uint8Array(output.take()));
  }
}

/** Prints each match in the order of the files, and then what the correlations found. */
async function scan(paths: string[], settings: DetectSettings, { timezone, workers }: DetectFlags) {
  const total = await totalBytes(paths);
  const pool = startPool<DetectedBatch>('detect', settings, workers);
  const bar = progressBar();
  const files: FileReport[] = [];
  const matches = new Map<Level, number>();
  const kinds: DetectedBatch['kinds'] = new Map();
  const correlated = new CorrelatedEvents();
  let tally: FileTally | undefined;
  let [events, hidden, bytesOfEndedFiles] = [0, 0, 0];
  try {
    await print(FORMATS[settings.format].heading);
    for await (const step of scanFiles(findFiles(paths, { timezone, hash: false }), pool)) {
      const { path, bytesRead } = step.file;
      tally ??= new FileTally(step.file, timezone);
      if (step.type === 'batch') {
        const { result } = step;
        tally.addBatch(result);
        events += result.records;
        hidden += result.hidden;
        for (const [level, count] of result.matches)
          matches.set(level, (matches.get(level) ?? 0) + count);
        for (const [name, kind] of result.kinds) kinds.set(name, kind);
        correlated.add(path, result.correlated);
        // The bar makes way for matches on the same terminal, and comes back below them.
        if (process.stdout.isTTY && result.output.length > 0) bar.stop();
        await print(result.output);
      }
      bar.update({ stage: 'reading', done: bytesOfEndedFiles + bytesRead, total, events, path });
      if (step.type !== 'end') continue;
      tally.end();
      correlated.endFile();
      files.push(reportOf(path, tally.facts, tally.facts.records));
      [tally, bytesOfEndedFiles] = [undefined, bytesOfEndedFiles + bytesRead];
    }
    bar.stop();
    await printCorrelations(correlated, settings, matches);
  } finally {
    bar.stop();
    correlated.close();
    await pool.close();
  }
  return { files, events, matches, hidden, kinds: [...kinds.values()] };
}

function matchesLine(matches: Map<Level, number>) {
  const levels = LEVELS.toReversed().filter((level) => matches.has(level));
  const each = levels.map((level) => `${matches.get(level)?.toLocaleString('en')} ${level}`);
  const total = [...matches.values()].reduce((sum, count) => sum + count, 0);
  return `${counted(total, 'match', 'matches')}${total > 0 ? `: ${each.join(', ')}` : ''}.`;
}

async function chooseRules({ rules: paths = [], starterRules = true, minLevel }: DetectFlags) {
  const { rules, filters, refused } = await loadRules({ paths, starter: starterRules });
  if (rules.length + refused.length === 0) {
    throw new Error('There are no rules to run. Name some with --rules.');
  }
  const chosen = rulesToRun(rules, minLevel);
  return { rules: packRules(chosen), count: chosen.length, filters, refused };
}

export async function runDetect(paths: string[], flags: DetectFlags) {
  const { rules, count, filters, refused } = await chooseRules(flags);
  endWhenOutputFails();

  const { files, events, matches, hidden, kinds } = await scan(
    paths,
    { rules, filters, format: flags.format, minLevel: flags.minLevel },
    flags,
  );
  const logs = files.filter(({ format }) => format).length;
  const rejected = files.reduce((sum, file) => sum + file.rejected, 0);
  const blind = blindSpots(unpackRules(rules), kinds).reduce((sum, spot) => sum + spot.rules, 0);
  const summary = [
    ...caveats(files, refused, '"parapet import --json" lists all'),
    logs > 0
      ? `Read ${counted(logs, 'log')}: ${counted(events, 'event')}, ${counted(rejected, 'record')} rejected.`
      : NO_LOGS,
    rulesLine(count, blind),
    ...(filters.length > 0
      ? [`${counted(filters.length, 'filter')} hid ${counted(hidden, 'match', 'matches')}.`]
      : []),
    matchesLine(matches),
  ];
  console.error(summary.map(printable).join('\n'));
  process.exitCode = exitCodeOf(files, refused);
}
