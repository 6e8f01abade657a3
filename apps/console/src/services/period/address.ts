import { periodFromQuery } from '@parapet/domain/time/period';
import { useEffect } from 'react';
import { useNavigation } from 'react-router';
import { create } from 'zustand';
import { useUrlState } from '#services/lists/useUrlState';
import { useIsPeriodChosen, usePeriod } from './period';

const usePage = create(() => ({ showsPeriod: false }));

/** For a page whose content depends on the period: its address then names the one chosen. */
export function useShowsPeriod(): void {
  useEffect(() => {
    usePage.setState({ showsPeriod: true });
    return () => usePage.setState({ showsPeriod: false });
  }, []);
}

/** Keeps the address's `from` and `to` current, so that a copy of it names what is shown. */
export function usePeriodInUrl(): void {
  const { params, update } = useUrlState();
  const { key, from, to } = usePeriod();
  const linked = periodFromQuery(params.get('from'), params.get('to'));
  const isChosen = useIsPeriodChosen() && key !== 'all';
  const isMissing = usePage().showsPeriod && isChosen && !params.has('from');
  // A change of the address would cancel the way to another page.
  const isStaying = useNavigation().state === 'idle';

  useEffect(() => {
    // The page that was drawn with may just have been left.
    const isDue = linked ? linked.to !== to : isMissing && usePage.getState().showsPeriod;
    if (!isDue || !isStaying) return;
    const page = params.get('page') ?? undefined;
    update({ from: String(from), to: String(to), page }, { replace: true });
  });
}
