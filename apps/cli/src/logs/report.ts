import { relative } from 'node:path';
import type { Refusal } from '@parapet/detection/rule';
import type { ImportSummary } from '@parapet/log-platform/imports/summary';
import type { FileReport } from '@parapet/log-platform/scan/file-tally';
import { printable } from '../terminal/printable';

const MOST_LISTED = 5;

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

function shown(path: string) {
  const near = relative('.', path);
  return near.startsWith('..') ? path : near || path;
}

function listed(heading: string, entries: Refusal[], whereTheRestIs: string) {
  if (entries.length === 0) return [];
  const lines = entries
    .slice(0, MOST_LISTED)
    .map(({ path, reason }) => `  ${shown(path)}: ${reason}`);
  const left = entries.length - lines.length;
  return [heading, ...lines, ...(left > 0 ? [`  and ${left} more: ${whereTheRestIs}.`] : [])];
}

const isDamaged = ({ status }: FileReport) => status === 'partial' || status === 'failed';

/** What was not read or not run, so that "nothing found" is never the whole message. */
export function caveats(files: FileReport[], refused: Refusal[], whereTheRestIs: string) {
  const entries = (some: FileReport[], reason: (file: FileReport) => string | undefined) =>
    some.flatMap((file) => {
      const text = reason(file);
      return text ? { path: file.path, reason: text } : [];
    });
  const damaged = entries(
    files.filter(isDamaged),
    ({ problem }) => problem ?? 'Records were lost.',
  );
  const skipped = entries(
    files.filter(({ status }) => status === 'skipped'),
    ({ problem }) => problem ?? 'Not a log.',
  );
  const noted = files.flatMap(({ path, notes = [] }) => notes.map((reason) => ({ path, reason })));
  return [
    ...listed(
      `${counted(damaged.length, 'file')} could not be read in full:`,
      damaged,
      whereTheRestIs,
    ),
    ...listed(`${counted(skipped.length, 'file')} skipped:`, skipped, whereTheRestIs),
    ...listed('About the logs themselves:', noted, whereTheRestIs),
    ...listed(`${counted(refused.length, 'rule')} refused:`, refused, 'see "parapet rules check"'),
  ];
}

export const NO_LOGS = 'No log that Parapet reads was found there, so nothing was searched.';

export const rulesLine = (loaded: number, blind = 0) =>
  `${counted(loaded, 'rule')} loaded${blind > 0 ? `; ${blind.toLocaleString('en')} cannot fire on these logs` : ''}.`;

export function summaryText(summary: ImportSummary) {
  const { events, duplicates, rejected, alerts, hidden, files, rules } = summary;
  const logs = files.filter(({ format }) => format).length;
  const read = `Read ${counted(logs, 'log')}: ${counted(events, 'new event')}, ${counted(duplicates, 'duplicate')}, ${counted(rejected, 'record')} rejected.`;
  return [
    ...caveats(files, rules.refused, 'see the Sources page, or --json'),
    ...listed(
      'These rules run as they were last seen (--forget-rules drops them):',
      rules.kept,
      'see --json',
    ),
    ...(logs > 0 ? [read] : files.length > 0 ? [NO_LOGS] : []),
    rulesLine(rules.loaded, rules.blind),
    ...(hidden ? [`Exceptions hide ${counted(hidden, 'match', 'matches')}.`] : []),
    `The workspace holds ${counted(alerts, 'alert')}.`,
  ]
    .map(printable)
    .join('\n');
}

/** 1 when some records or rules were refused, and the rest done. */
export const exitCodeOf = (files: FileReport[], refused: Refusal[]) =>
  Number(files.some(isDamaged) || refused.length > 0);
