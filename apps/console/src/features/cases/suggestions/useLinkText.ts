import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { dayjs } from '@parapet/domain/time/dayjs';
import { useTranslation } from 'react-i18next';

type Link = Schemas['IncidentLink'];

const UNITS = ['day', 'hour', 'minute', 'second'] as const;

export function useLinkText() {
  const { t } = useTranslation('incidents');
  const { locale } = useFormat();
  return {
    /** How many links there are of each kind. */
    summarise(links: Link[]) {
      const counts = new Map<Link['reason'], number>();
      for (const { reason } of links) counts.set(reason, (counts.get(reason) ?? 0) + 1);
      return [...counts]
        .sort(([, a], [, b]) => b - a)
        .map(([reason, count]) => `${t(`reason.${reason}`)} (${count})`)
        .join(', ');
    },

    gap({ gapMs }: Link) {
      const length = dayjs.duration(gapMs);
      const unit = UNITS.find((each) => length.as(each) >= (each === 'second' ? 1 : 2));
      if (!unit) return t('together');
      const format = new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' });
      return t('apart', { time: format.format(Math.round(length.as(unit))) });
    },
  };
}
