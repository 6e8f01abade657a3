import { usePeriod } from '#services/period/period';

/** Makes a link to what is on screen, with the period frozen so that it reads the same later. */
export function useShareLink(): () => string {
  const { from, to } = usePeriod();
  return () => {
    const link = new URL(location.href);
    link.searchParams.set('from', String(from));
    link.searchParams.set('to', String(to));
    return link.href;
  };
}
