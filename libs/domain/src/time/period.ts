import { dayjs } from './dayjs';

const PRESET_SECONDS = {
  '24h': dayjs.duration(24, 'hours').asSeconds(),
  '7d': dayjs.duration(7, 'days').asSeconds(),
  '30d': dayjs.duration(30, 'days').asSeconds(),
};

export type Preset = keyof typeof PRESET_SECONDS;
export const PRESETS = Object.keys(PRESET_SECONDS) as Preset[];
export const DEFAULT_PRESET: Preset = '30d';

/** Both ends in unix seconds, inclusive. */
export interface Span {
  from: number;
  to: number;
}

export interface Period extends Span {
  /** `all` is the span of the logs, on a platform that opens on them. */
  key: Preset | 'all' | 'custom';
}

/**
 * A preset that ends now. The end is rounded up to the next five minutes, so that it holds still
 * for a while and yet includes whatever happens meanwhile.
 */
export function rollingPeriod(key: Preset, nowMs: number): Period {
  const step = dayjs.duration(5, 'minutes').asSeconds();
  const to = (Math.floor(nowMs / 1000 / step) + 1) * step;
  return { key, from: to - PRESET_SECONDS[key], to };
}

/** Names a span by its length. */
export function periodOfSpan({ from, to }: Span): Period {
  const key = PRESETS.find((preset) => PRESET_SECONDS[preset] === to - from) ?? 'custom';
  return { key, from, to };
}

// The last second of the year 9999 anywhere on Earth; milliseconds by mistake lie far beyond it.
const LATEST_SECONDS = dayjs.utc('9999-12-31T23:59:59+14:00').unix();

/** From the first event to the last. While neither is known, all time up to `end` stands in. */
export function periodOfLogs(
  { firstEvent, lastEvent }: { firstEvent?: number; lastEvent?: number },
  end: number,
): Period {
  if (firstEvent === undefined || lastEvent === undefined) return { key: 'all', from: 0, to: end };
  const second = (ms: number) => Math.min(Math.max(0, Math.floor(ms / 1000)), LATEST_SECONDS - 1);
  return { key: 'all', from: second(firstEvent), to: second(lastEvent) + 1 };
}

/**
 * What to ask a list of alerts for. "All logs" sets no bounds, so it also holds an alert that was
 * worked on and has outlived its logs.
 */
export const boundsOf = ({ key, from, to }: Period): Partial<Span> =>
  key === 'all' ? {} : { from, to };

const isSeconds = (text: string | null) =>
  /^\d+$/.test(text?.trim() ?? '') && Number(text) <= LATEST_SECONDS;

/** The period that a link's `from` and `to` name, if they name one. */
export function periodFromQuery(from: string | null, to: string | null): Period | undefined {
  if (!isSeconds(from) || !isSeconds(to) || Number(from) >= Number(to)) return undefined;
  return periodOfSpan({ from: Number(from), to: Number(to) });
}

/** "Last 24 hours" would be untrue of a period that is over; a minute's grace covers a fresh link. */
export function readsAsPreset(period: Period, nowMs: number): period is Period & { key: Preset } {
  const minutesLeft = dayjs.duration(period.to * 1000 - nowMs).asMinutes();
  return period.key !== 'custom' && period.key !== 'all' && minutesLeft > -1 && minutesLeft < 10;
}

/** What the picker calls a period, unless only its dates are true of it. */
export function nameOfPeriod(period: Period, nowMs: number): Preset | 'all' | undefined {
  if (period.key === 'all') return 'all';
  return readsAsPreset(period, nowMs) ? period.key : undefined;
}
