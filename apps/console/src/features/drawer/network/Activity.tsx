import { useFormat } from '#services/time/useFormat';
import { useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { dayjs } from '@parapet/domain/time/dayjs';
import { LineChart } from '@parapet/ui/charts/LineChart';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

/** Over more days than this, the year says more than the hour. */
const MOST_DAYS_WITH_HOURS = 31;

export function Activity({ indicator }: { indicator: Schemas['NetworkIndicator'] }) {
  const { t } = useTranslation('objects', { keyPrefix: 'activity' });
  const cell = useCells();
  const format = useFormat();
  // A lookup of a name or a command line is an event, but no connection.
  const [chart, unit] = useOnlyEvents()
    ? [t('eventChart'), t('events')]
    : [t('chart'), t('connections')];
  const { activityHistory, peakHourTime, peakHourActivities, totalActivities } = indicator;
  const points = useMemo(
    () => activityHistory?.map(({ time, count }) => ({ time: time * 1000, value: count })) ?? [],
    [activityHistory],
  );
  const days = dayjs.duration((points.at(-1)?.time ?? 0) - (points[0]?.time ?? 0)).asDays();

  return (
    <>
      <Rows
        rows={[
          { label: t('firstSeen'), value: cell.seconds(indicator.firstSeen) },
          { label: t('lastSeen'), value: cell.seconds(indicator.lastSeen) },
          {
            label: t('average'),
            value: shown(
              indicator.hourlyAverageActivities,
              (average) => `${format.number(average)} / ${format.number(totalActivities)}`,
            ),
          },
          {
            label: t('peak'),
            value: shown(
              peakHourTime,
              (time) => `${format.dateTime(time * 1000)} (${format.number(peakHourActivities)})`,
            ),
          },
        ]}
      />
      <Section title={chart}>
        {points.length === 0 ? (
          <Muted>{t('none')}</Muted>
        ) : (
          <LineChart
            label={chart}
            valueLabel={unit}
            points={points}
            peak={
              peakHourTime == null ? undefined : { time: peakHourTime * 1000, label: t('peak') }
            }
            formatTime={format.dateTime}
            formatTick={days > MOST_DAYS_WITH_HOURS ? format.date : format.dayAndTime}
            formatValue={format.number}
          />
        )}
      </Section>
    </>
  );
}
