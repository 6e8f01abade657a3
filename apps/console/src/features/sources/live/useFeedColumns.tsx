import { Ago } from '#services/time/Ago';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import type { Column } from '@parapet/ui/table/types';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../sources.module.css';
import { useSilenceText } from './useSilenceText';

type Feed = Schemas['Feed'];

const TONES = { silent: 'high', waiting: 'neutral', unchecked: 'neutral', active: 'low' } as const;

function stateOf({ silent, heardAt, silentAfterMs }: Feed) {
  if (silent) return 'silent';
  if (heardAt === undefined) return 'waiting';
  return silentAfterMs === 0 ? 'unchecked' : 'active';
}

/** Without `onEdit`, the limit is only shown. */
export function useFeedColumns(onEdit?: (feed: Feed) => void) {
  const { t } = useTranslation('sources');
  const format = useFormat();
  const silenceText = useSilenceText();
  return useMemo<Column<Feed>[]>(
    () => [
      {
        id: 'name',
        header: t('live.name'),
        wrap: true,
        cell: ({ name, kind }) => (
          <>
            <bdi>{name}</bdi>
            <div className={styles.aside}>{t(`live.kind.${kind}`)}</div>
          </>
        ),
      },
      {
        id: 'state',
        header: t('column.status'),
        width: 140,
        cell: (feed) => (
          <Badge tone={TONES[stateOf(feed)]}>{t(`live.state.${stateOf(feed)}`)}</Badge>
        ),
      },
      {
        id: 'events',
        header: t('column.events'),
        width: 140,
        align: 'right',
        cell: ({ events, rejected }) => (
          <>
            {format.number(events)}
            {rejected > 0 && (
              <div className={styles.problem}>{t('rejected', { number: rejected })}</div>
            )}
          </>
        ),
      },
      {
        id: 'heardAt',
        header: t('live.heardAt'),
        width: 164,
        cell: ({ heardAt }) => <Ago time={heardAt} />,
      },
      {
        id: 'silentAfter',
        header: t('live.silentAfter'),
        width: 164,
        cell(feed) {
          const limit = silenceText(feed.silentAfterMs);
          if (!onEdit) return limit;
          const label = t('live.change', { limit, name: feed.name });
          return (
            <button
              type="button"
              className={styles.name}
              aria-label={label}
              onClick={() => onEdit(feed)}
            >
              {limit}
            </button>
          );
        },
      },
    ],
    [t, format, silenceText, onEdit],
  );
}
