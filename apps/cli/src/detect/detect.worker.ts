import { Matcher } from '@parapet/detection/matcher';
import { reportedRules } from '@parapet/detection/reported';
import { isAtLeast, type Level } from '@parapet/detection/rule';
import { kindOf, type EventKind } from '@parapet/detection/sources/routes';
import type { BatchFacts } from '@parapet/log-platform/scan/file-tally';
import { LogHistory } from '@parapet/log-platform/scan/log-history';
import { Output } from '@parapet/log-platform/scan/output';
import { unpackRules, type PackedRules } from '@parapet/log-platform/scan/packed-rules';
import type { ScanTask } from '@parapet/log-platform/scan/pool';
import { readBatch } from '@parapet/logs/read-batch';
import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { FORMATS, type FormatName } from './formats';

export interface DetectSettings {
  rules: PackedRules;
  format: FormatName;
  minLevel: Level;
}

export interface DetectedBatch extends BatchFacts {
  output: Uint8Array<ArrayBuffer>;
  matches: Map<Level, number>;
  /** The kinds of event that were met, each under a name of its own. */
  kinds: Map<string, EventKind>;
}

const { rules, format, minLevel } = workerData as DetectSettings;
const matcher = new Matcher(unpackRules(rules));
const written = new Output();

export default function detect({ batch, path }: ScanTask) {
  const { events, ...facts } = readBatch(batch);
  const matches = new Map<Level, number>();
  const kinds = new Map<string, EventKind>();
  for (const event of events) {
    const kind = kindOf(event);
    kinds.set(`${kind.product} ${kind.eventId} ${kind.channel}`, kind);
    const reported = reportedRules(event).filter(({ level }) => isAtLeast(level, minLevel));
    const fired = reported.concat(matcher.match(event));
    for (const { level } of fired) matches.set(level, (matches.get(level) ?? 0) + 1);
    if (fired.length > 0) FORMATS[format].write(written, event, fired, path);
  }
  const output = new Uint8Array(written.take());
  const history = LogHistory.of(events);
  const result: DetectedBatch = {
    ...facts,
    records: events.length,
    history,
    output,
    matches,
    kinds,
  };
  return move({ [transferableSymbol]: [output.buffer], [valueSymbol]: result });
}
