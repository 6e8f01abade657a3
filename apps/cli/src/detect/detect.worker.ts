import { createHash } from 'node:crypto';
import { inputReader } from '@parapet/detection/correlation/correlator';
import type { Exception } from '@parapet/detection/exceptions/exception';
import { Screen } from '@parapet/detection/exceptions/screen';
import { Matcher } from '@parapet/detection/matcher';
import { reportedRules } from '@parapet/detection/reported';
import type { Level, Rule } from '@parapet/detection/rule';
import { kindOf, type EventKind } from '@parapet/detection/sources/routes';
import { commonValue } from '@parapet/log-platform/scan/common-value';
import type { BatchFacts } from '@parapet/log-platform/scan/file-tally';
import { LogHistory } from '@parapet/log-platform/scan/log-history';
import { Output } from '@parapet/log-platform/scan/output';
import { unpackRules, type PackedRules } from '@parapet/log-platform/scan/packed-rules';
import type { ScanTask } from '@parapet/log-platform/scan/pool';
import type { LogEvent } from '@parapet/logs/event';
import { commonFields, contentOf, identityOf } from '@parapet/logs/products';
import { readBatch } from '@parapet/logs/read-batch';
import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import type { CorrelatedEvent } from './correlated';
import { FORMATS, type FormatName } from './formats';
import { isShown } from './shown-rules';

export interface DetectSettings {
  rules: PackedRules;
  filters: Exception[];
  format: FormatName;
  minLevel: Level;
}

export interface DetectedBatch extends BatchFacts {
  output: Uint8Array<ArrayBuffer>;
  matches: Map<Level, number>;
  /** By filters. */
  hidden: number;
  /** The kinds of event that were met, each under a name of its own. */
  kinds: Map<string, EventKind>;
  correlated: CorrelatedEvent[];
}

const { rules: packed, filters, format, minLevel } = workerData as DetectSettings;
const rules = unpackRules(packed);
const matcher = new Matcher(rules);
const screen = new Screen(filters);
const inputsOf = inputReader(rules);
const written = new Output();

function forCorrelations(event: LogEvent, matched: Rule[]): CorrelatedEvent[] {
  const inputs = inputsOf(event, matched, () => commonValue(commonFields(event)));
  if (inputs.length === 0) return [];
  const { product, timeMs: ts, time, record, fields } = event;
  const own = identityOf(event);
  const identity = own ?? createHash('md5').update(contentOf(event)).digest('base64');
  const json = JSON.stringify({ product, time, record, fields });
  return [{ identity, isAnonymous: own === undefined, ts, time, record, inputs, json }];
}

export default function detect({ batch, path }: ScanTask) {
  const { events, ...facts } = readBatch(batch);
  const matches = new Map<Level, number>();
  const kinds = new Map<string, EventKind>();
  const correlated: CorrelatedEvent[] = [];
  let hidden = 0;
  for (const event of events) {
    const kind = kindOf(event);
    kinds.set(`${kind.product} ${kind.eventId} ${kind.channel}`, kind);
    const all = reportedRules(event).concat(matcher.match(event));
    if (all.length === 0) continue;
    const matched = all.filter((rule) => screen.hiding(rule, event, event.timeMs).length === 0);
    hidden += all.length - matched.length;
    correlated.push(...forCorrelations(event, matched));
    const fired = matched.filter((rule) => isShown(rule, minLevel));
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
    hidden,
    kinds,
    correlated,
  };
  return move({ [transferableSymbol]: [output.buffer], [valueSymbol]: result });
}
