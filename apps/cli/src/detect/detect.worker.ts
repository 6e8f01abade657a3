import { Matcher } from '@parapet/detection/matcher';
import type { Level } from '@parapet/detection/rule';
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
}

export interface DetectedBatch extends BatchFacts {
  output: Uint8Array<ArrayBuffer>;
  matches: Map<Level, number>;
  /** The event ids that were met, by channel. */
  kinds: Map<string, Set<string>>;
}

const { rules, format } = workerData as DetectSettings;
const matcher = new Matcher(unpackRules(rules));
const written = new Output();

export default function detect({ batch, path }: ScanTask) {
  const { events, ...facts } = readBatch(batch);
  const matches = new Map<Level, number>();
  const kinds = new Map<string, Set<string>>();
  for (const event of events) {
    const channel = String(event.fields.Channel ?? '');
    kinds.set(channel, (kinds.get(channel) ?? new Set<string>()).add(String(event.fields.EventID)));
    const fired = matcher.match(event);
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
