import {
  DEFAULT_PRESET,
  periodFromQuery,
  periodOfSpan,
  PRESETS,
  rollingPeriod,
  type Period,
  type Preset,
  type Span,
} from '@parapet/domain/period';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { useUrlState } from './lists/useUrlState';
import { readStored, writeStored } from './storage';
import { now, onClockJump } from './time/clock';

const useChoice = create<{ choice: Preset | Span }>(() => ({
  choice: PRESETS.find((preset) => preset === readStored('period')) ?? DEFAULT_PRESET,
}));

// A link that ends on one of these was current in this tab, so it rolls on. Any other stands still.
const endsLivedThrough = new Set<number>();

function rollingEnd(): number {
  const { to } = rollingPeriod(DEFAULT_PRESET, now());
  endsLivedThrough.add(to);
  return to;
}

function watchTime(onChange: () => void) {
  const timer = setInterval(onChange, 5_000);
  const stopListening = onClockJump(onChange);
  return () => {
    clearInterval(timer);
    stopListening();
  };
}

function resolve(linked: Period | undefined, choice: Preset | Span, end: number): Period {
  const rolling = (key: Preset) => rollingPeriod(key, end * 1000 - 1);
  if (!linked) return typeof choice === 'string' ? rolling(choice) : periodOfSpan(choice);
  return linked.key !== 'custom' && endsLivedThrough.has(linked.to) ? rolling(linked.key) : linked;
}

/**
 * The period in the URL, or else the last one chosen. A rolling period moves every five minutes,
 * so a query that uses it should keep its previous data while it refetches.
 */
export function usePeriod(): Period {
  const { params } = useUrlState();
  const { choice } = useChoice();
  const end = useSyncExternalStore(watchTime, rollingEnd);
  const { key, from, to } = resolve(
    periodFromQuery(params.get('from'), params.get('to')),
    choice,
    end,
  );
  return useMemo(() => ({ key, from, to }), [key, from, to]);
}

/** Keeps a rolling period's `from` and `to` current, so that a copied link names what is shown. */
export function usePeriodInUrl(): void {
  const { params, update } = useUrlState();
  const { from, to } = usePeriod();
  const linked = periodFromQuery(params.get('from'), params.get('to'));
  useEffect(() => {
    if (!linked || linked.to === to) return;
    const page = params.get('page') ?? undefined;
    update({ from: String(from), to: String(to), page }, { replace: true });
  });
}

export function useChoosePeriod() {
  const { params, update } = useUrlState();
  return (choice: Preset | Span) => {
    const span = typeof choice === 'string' ? rollingPeriod(choice, now()) : choice;
    if (typeof choice === 'string') writeStored('period', choice);
    useChoice.setState({ choice });
    // A `from` without a `to` is the page's own, such as the place that the user came from.
    if (params.has('from') && !params.has('to')) return;
    update({ from: String(span.from), to: String(span.to) }, { replace: true });
  };
}
