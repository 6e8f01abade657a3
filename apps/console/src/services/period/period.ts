import { coverageQuery } from '#services/coverage/useCoverage';
import {
  DEFAULT_PRESET,
  periodFromQuery,
  periodOfLogs,
  periodOfSpan,
  PRESETS,
  rollingPeriod,
  type Period,
  type Preset,
  type Span,
} from '@parapet/domain/time/period';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { useAuth } from '#services/account/account';
import { forgetListPeriods } from '#services/lists/last-lists';
import { useUrlState } from '#services/lists/useUrlState';
import { readStored, writeStored } from '#services/storage/storage';
import { now, watchClock } from '#services/time/clock';
import { rollingEnd, wasLivedThrough } from './rolling-ends';

export type PeriodChoice = Preset | 'all' | Span;

const storedPreset = PRESETS.find((preset) => preset === readStored('period'));

const useChoice = create<{ choice?: PeriodChoice }>(() => ({}));

/** Such a platform's logs may be years old, so no preset is remembered for it, or taken from before. */
export const useOpensOnLogs = () => useAuth().consoleSettings.opensOnLogs === true;

/** The periods that can be chosen by name. */
export const useNamedPeriods = () => (useOpensOnLogs() ? ['all' as const, ...PRESETS] : PRESETS);

/** Whether the period is this user's own, which another browser would not open on. */
export function useIsPeriodChosen(): boolean {
  const remembered = useOpensOnLogs() ? undefined : storedPreset;
  return (useChoice().choice ?? remembered) !== undefined;
}

const watchTime = (onChange: () => void) => watchClock(5_000, onChange);

function resolve(
  linked: Period | undefined,
  choice: PeriodChoice,
  logs: Period,
  end: number,
): Period {
  const named = (key: Preset | 'all') =>
    key === 'all' ? logs : rollingPeriod(key, end * 1000 - 1);
  if (!linked) return typeof choice === 'string' ? named(choice) : periodOfSpan(choice);
  return linked.key !== 'custom' && wasLivedThrough(linked.to) ? named(linked.key) : linked;
}

/**
 * The period in the URL, or else the last one chosen. A rolling period moves every five minutes,
 * so a query that uses it should keep its previous data while it refetches.
 */
export function usePeriod(): Period {
  const { params } = useUrlState();
  const first = useOpensOnLogs() ? 'all' : (storedPreset ?? DEFAULT_PRESET);
  const { choice = first } = useChoice();
  // The period picker keeps this answer current.
  const logs = useQuery({ ...coverageQuery, enabled: false }).data;
  const end = useSyncExternalStore(watchTime, rollingEnd);
  const { key, from, to } = resolve(
    periodFromQuery(params.get('from'), params.get('to')),
    choice,
    periodOfLogs(logs ?? {}, end),
    end,
  );
  return useMemo(() => ({ key, from, to }), [key, from, to]);
}

export function useChoosePeriod() {
  const { params, update } = useUrlState();
  const opensOnLogs = useOpensOnLogs();
  return (choice: PeriodChoice) => {
    if (typeof choice === 'string' && !opensOnLogs) writeStored('period', choice);
    useChoice.setState({ choice });
    forgetListPeriods();
    // A `from` without a `to` is the page's own, such as the place that the user came from.
    if (params.has('from') && !params.has('to')) return;
    // Ends in the address would hold "All logs" still after a reload.
    if (choice === 'all') return update({ from: undefined, to: undefined }, { replace: true });
    const span = typeof choice === 'string' ? rollingPeriod(choice, now()) : choice;
    update({ from: String(span.from), to: String(span.to) }, { replace: true });
  };
}
