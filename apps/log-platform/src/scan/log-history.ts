import type { LogEvent } from '@parapet/logs/event';
import { commonFields, logOf } from '@parapet/logs/products';
import { clearedLog } from '@parapet/logs/windows/cleared-log';

type Range = [from: number, to: number];

interface Log {
  host?: string;
  channel: string;
  /** Runs of record numbers; undefined once there are too many to be gaps in a whole log. */
  numbers: Range[] | undefined;
}

/** Plain data, so that a worker can hand it over. */
export interface HistoryData {
  first?: number;
  last?: number;
  logs: Map<string, Log>;
  clearings: string[];
}

const MOST_RUNS = 1000;
const MOST_LOGS = 10_000;
const MOST_NAMED = 20;
const GAPS_NAMED = 5;

function joined(ranges: Range[]) {
  const runs: Range[] = [];
  for (const [from, to] of ranges.toSorted(([a], [b]) => a - b)) {
    const last = runs.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else runs.push([from, to]);
  }
  return runs;
}

function gapNote({ host, channel, numbers }: Log) {
  const log = [channel, host].filter(Boolean).join(' of ');
  const runs = numbers && joined(numbers);
  if (!runs || runs.length > MOST_RUNS)
    return `${log} has scattered record numbers, as a filtered export does.`;
  const gaps = runs.slice(1).map(([from], index): Range => [(runs[index]?.[1] ?? 0) + 1, from - 1]);
  if (gaps.length === 0) return [];
  const missing = gaps.reduce((sum, [from, to]) => sum + to - from + 1, 0);
  const named = gaps
    .slice(0, GAPS_NAMED)
    .map(([from, to]) => (from === to ? from : `${from} to ${to}`));
  const more = gaps.length > GAPS_NAMED ? `, and ${gaps.length - GAPS_NAMED} more gaps` : '';
  const count = `${missing.toLocaleString('en')} record ${missing === 1 ? 'number' : 'numbers'}`;
  return `${log} skips ${count}: ${named.join(', ')}${more}.`;
}

/** What a file's records say about their logs: the span, gaps in the numbers, and clearings. */
export class LogHistory {
  readonly data: HistoryData = { logs: new Map(), clearings: [] };

  static of(events: LogEvent[]) {
    const history = new LogHistory();
    for (const event of events) history.#add(event);
    return history.data;
  }

  #add(event: LogEvent) {
    this.#cover(event.timeMs, event.timeMs);
    // Only Windows numbers its records.
    if (event.product !== 'windows')
      return void this.#log(commonFields(event)['host.name'], logOf(event));
    const [host, channel] = [event.fields.Computer?.toString(), event.fields.Channel?.toString()];
    const numbers = channel && this.#log(host?.toLowerCase(), channel)?.numbers;
    const number = Number(event.fields.EventRecordID);
    if (numbers && Number.isSafeInteger(number)) {
      const run = numbers.at(-1);
      if (run?.[1] === number - 1) run[1] = number;
      else numbers.push([number, number]);
    }
    const cleared = clearedLog(event);
    if (cleared && this.data.clearings.length < MOST_NAMED) {
      const log = [cleared, host?.toLowerCase()].filter(Boolean).join(' of ');
      this.data.clearings.push(`${log} was cleared at ${event.time} (record ${event.record}).`);
    }
  }

  merge({ first, last, logs, clearings }: HistoryData) {
    if (first !== undefined && last !== undefined) this.#cover(first, last);
    for (const { host, channel, numbers = [] } of logs.values()) {
      const log = this.#log(host, channel);
      if (!log?.numbers) continue;
      for (const run of numbers) log.numbers.push(run);
      // Joining sorts them all, so it waits until as many again have come.
      if (log.numbers.length <= 2 * MOST_RUNS) continue;
      const runs = joined(log.numbers);
      log.numbers = runs.length > MOST_RUNS ? undefined : runs;
    }
    this.data.clearings = [...this.data.clearings, ...clearings].slice(0, MOST_NAMED);
  }

  names(of: 'host' | 'channel') {
    const names = new Set([...this.data.logs.values()].flatMap((log) => log[of] ?? []));
    return [...names].sort().slice(0, MOST_NAMED);
  }

  notes() {
    const gaps = [...this.data.logs.values()].flatMap(gapNote);
    const left = gaps.splice(MOST_NAMED).length;
    return [...this.data.clearings, ...gaps, ...(left ? [`${left} more logs have gaps.`] : [])];
  }

  #cover(first: number, last: number) {
    this.data.first = Math.min(this.data.first ?? first, first);
    this.data.last = Math.max(this.data.last ?? last, last);
  }

  #log(host: string | undefined, channel: string) {
    const { logs } = this.data;
    const name = `${host}\n${channel}`;
    if (!logs.has(name) && logs.size < MOST_LOGS) logs.set(name, { host, channel, numbers: [] });
    return logs.get(name);
  }
}
