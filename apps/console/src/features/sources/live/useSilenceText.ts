import { useFormat } from '#services/time/useFormat';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Words a feed's limit, in the largest unit that fits it exactly. */
export function useSilenceText() {
  const { t } = useTranslation('sources');
  const { locale } = useFormat();
  return useCallback(
    (ms: number) => {
      if (ms === 0) return t('live.never');
      const [unit, size] = UNITS.find(([, each]) => ms % each === 0) ?? ['second', 1000];
      return (ms / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
    },
    [t, locale],
  );
}
