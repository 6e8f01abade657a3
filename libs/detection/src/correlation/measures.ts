import type { Correlation } from './correlation';
import type { Occurrence } from './occurrence';

/** What a correlation measures, kept up as a window slides. */
export interface Measure {
  add(occurrence: Occurrence): void;
  remove(occurrence: Occurrence): void;
  /** Undefined while there is nothing to measure. */
  read(): number | undefined;
}

type Change = (occurrence: Occurrence, by: 1 | -1) => void;

/** Counts distinct tokens, and tells of each that enters or leaves. */
function distinct(tokenOf: (occurrence: Occurrence) => unknown, onChange?: Change): Measure {
  const held = new Map<unknown, number>();
  const change: Change = (occurrence, by) => {
    const token = tokenOf(occurrence);
    if (token === undefined) return;
    const before = held.get(token) ?? 0;
    if (before + by === 0) held.delete(token);
    else held.set(token, before + by);
    if (before === 0 || before + by === 0) onChange?.(occurrence, by);
  };
  return {
    add: (occurrence) => change(occurrence, 1),
    remove: (occurrence) => change(occurrence, -1),
    read: () => held.size || undefined,
  };
}

/** An event that matched two of the rules gives its number once. */
const numbered = ({ event, value }: Occurrence) => `${event} ${value}`;

/** Sums are whole millionths, or rounding would make them depend on where the sliding began. */
const SCALE = 1e6;

function total(isAverage: boolean): Measure {
  let sum = 0n;
  const events = distinct(numbered, ({ value }, by) => {
    sum += BigInt(by * Math.round(Number(value) * SCALE));
  });
  return {
    ...events,
    read() {
      const count = events.read();
      return count && Number(sum) / (SCALE * (isAverage ? count : 1));
    },
  };
}

/** Interpolates between the two nearest values, so that the 50th is the usual median. */
function percentile(percent: number): Measure {
  const sorted: number[] = [];
  const events = distinct(numbered, ({ value }, by) => {
    const number = Number(value);
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] as number) < number) low = middle + 1;
      else high = middle;
    }
    if (by === 1) sorted.splice(low, 0, number);
    else sorted.splice(low, 1);
  });
  return {
    ...events,
    read() {
      const rank = (percent * (sorted.length - 1)) / 100;
      const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
      if (below === undefined || above === undefined) return undefined;
      return below + (above - below) * (rank % 1);
    },
  };
}

export function measureOf(correlation: Correlation): Measure {
  switch (correlation.type) {
    case 'event_count':
      return distinct(({ event, leads }) => (leads ? event : undefined));
    case 'value_count':
      return distinct(({ value }) => value);
    case 'temporal':
    case 'temporal_ordered':
      return distinct(({ step }) => step);
    case 'value_sum':
    case 'value_avg':
      return total(correlation.type === 'value_avg');
    case 'value_percentile':
      return percentile(correlation.percentile ?? 0);
  }
}
