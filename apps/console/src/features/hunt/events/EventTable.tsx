import { useOpenRecord, withRecord } from '#services/events/record-address';
import { useNavigate } from '#services/navigation/navigate';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Table } from '@parapet/ui/table/Table';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';
import { useHunt } from '../useHunt';
import { MOST_ROWS, type Matches } from '../useMatches';
import { TIME, useEventColumns } from './useEventColumns';
import { useWidths } from './widths';

/** What the window has left below the heading, the query and the histogram. */
const HEIGHT = 'max(324px, 100dvh - 378px)';
const ROWS_AHEAD = 40;

export function EventTable({
  matches: { query, rows, first },
  names,
}: {
  matches: Matches;
  names: string[];
}) {
  const { t } = useTranslation(['hunt', 'common']);
  const navigate = useNavigate();
  const { order, update } = useHunt();
  const { resize } = useWidths();
  const columns = useEventColumns(
    names,
    rows.some(({ level }) => level),
  );
  const { hasNextPage, isFetching, isError, fetchNextPage, isFetchNextPageError, refetch } = query;
  const counts = { shown: rows.length, total: first?.total };

  return (
    <>
      <Table
        key={order}
        label={t('events')}
        columns={columns}
        rows={rows}
        rowKey={({ eventId }) => eventId}
        loading={!first}
        skeletonRows={12}
        sort={{ id: TIME, order }}
        onSort={({ order }) => update({ order: order === 'asc' ? order : undefined })}
        selectedKey={useOpenRecord()}
        onRowClick={({ eventId }) => void navigate(withRecord(location, eventId))}
        resizable
        onResize={resize}
        virtualHeight={HEIGHT}
        onReach={(row) => {
          if (hasNextPage && !isFetching && !isError && row > rows.length - ROWS_AHEAD)
            void fetchNextPage();
        }}
      />
      <div className={styles.footer}>
        {first && (
          <Muted small>{t(rows.length < MOST_ROWS ? 'loaded' : 'loadedMost', counts)}</Muted>
        )}
        {first && isError && !isFetching && (
          <span role="alert" className={styles.problem}>
            {t(isFetchNextPageError ? 'moreFailed' : 'stale')}{' '}
            <Button
              variant="link"
              onClick={() => void (isFetchNextPageError ? fetchNextPage() : refetch())}
            >
              {t('common:retry')}
            </Button>
          </span>
        )}
      </div>
    </>
  );
}
