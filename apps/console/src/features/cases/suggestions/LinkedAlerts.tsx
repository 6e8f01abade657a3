import { links } from '#routes/links';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { RecordLink } from '#services/events/RecordLink';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { Pager } from '#services/lists/Pager';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { Table } from '@parapet/ui/table/Table';
import type { Column } from '@parapet/ui/table/types';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { withTies, type LinkedAlert } from './reading-order';
import styles from './Suggestions.module.css';
import { useLinkText } from './useLinkText';

const PAGE_SIZE = 50;

function Tie({ row: { tie, number } }: { row: LinkedAlert }) {
  const { t } = useTranslation('incidents');
  const { gap } = useLinkText();
  if (!tie) return <Muted>{t('first')}</Muted>;
  const { link, other, ownEvent, otherEvent } = tie;
  const records = [{ eventId: ownEvent, number }];
  if (otherEvent !== ownEvent) records.push({ eventId: otherEvent, number: other });
  return (
    <div className={styles.lines}>
      <Inline gap={6}>
        {t('tie', { reason: t(`reason.${link.reason}`), other })}
        {link.object && <ObjectLink object={link.object} />}
        {link.logonId && <code>{link.logonId}</code>}
      </Inline>
      <Inline gap={10}>
        {link.reason !== 'record' && <Muted small>{gap(link)}</Muted>}
        {records.map(
          ({ eventId, number }) =>
            eventId && (
              <RecordLink key={number} eventId={eventId} className={styles.small}>
                {t('recordOf', { number })}
              </RecordLink>
            ),
        )}
      </Inline>
    </div>
  );
}

/** An incident's alerts in the order of time, each with the reason why it is there. */
export function LinkedAlerts({ incident }: { incident: Schemas['SuggestedIncident'] }) {
  const { t } = useTranslation('incidents');
  const { dateTime } = useFormat();
  const [wanted, setOffset] = useState(0);
  const rows = useMemo(() => withTies(incident), [incident]);
  const offset = wanted < rows.length ? wanted : 0;
  const columns: Column<LinkedAlert>[] = [
    { id: 'number', header: t('column.number'), width: 52, cell: ({ number }) => number },
    { id: 'level', header: t('column.level'), width: 120, cell: (row) => <ScoreBadge {...row} /> },
    {
      id: 'alert',
      header: t('column.alert'),
      wrap: true,
      cell: ({ alert }) => (
        <div className={styles.lines}>
          <Link to={links.alert(alert.id)}>{alert.name}</Link>
          <Muted small>
            {[
              dateTime(alert.firstSeen),
              alert.mainObject?.name,
              !incident.newAlertIds.includes(alert.id) && t('inCase'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Muted>
        </div>
      ),
    },
    { id: 'tie', header: t('column.why'), wrap: true, cell: (row) => <Tie row={row} /> },
  ];
  return (
    <>
      <Table
        label={t('alertsOf', { name: incident.name })}
        columns={columns}
        rows={rows.slice(offset, offset + PAGE_SIZE)}
        rowKey={({ alert }) => alert.id}
      />
      {rows.length > PAGE_SIZE && (
        <Pager offset={offset} limit={PAGE_SIZE} total={rows.length} onChange={setOffset} />
      )}
    </>
  );
}
