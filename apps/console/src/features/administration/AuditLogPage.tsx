import { timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useShowsPeriod } from '#services/period/address';
import { usePeriod } from '#services/period/period';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

type Row = Schemas['AuditEntry'];

export function AuditLogPage() {
  const { t } = useTranslation('administration');
  const { key, from, to } = usePeriod();
  useShowsPeriod();
  // The logs' period may be years ago, and would hide today's work on them.
  const isAllTime = key === 'all';
  const format = useFormat();
  return (
    <ListPage
      title={t('audit.title')}
      subtitle={t(isAllTime ? 'audit.subtitleAllTime' : 'audit.subtitle')}
      extension="auditLog"
      path="/ui/ext/v1/audit-log"
      query={isAllTime ? {} : { from, to }}
      sort={{ id: 'time', order: 'desc' }}
      rowKey={({ id }) => id}
      emptyHint={t(isAllTime ? 'audit.emptyAllTime' : 'audit.empty')}
      columns={[
        {
          ...timeColumn<Row>('time', t('audit.time'), (row) => row.time),
          width: 180,
          cell: (row) => format.dateTime(row.time),
        },
        {
          id: 'actor',
          header: t('audit.actor'),
          sortable: true,
          value: (row) => row.actor,
        },
        {
          id: 'action',
          header: t('audit.action'),
          wrap: true,
          sortable: true,
          value: (row) => row.action,
        },
        { id: 'target', header: t('audit.target'), wrap: true, value: (row) => row.target },
        {
          id: 'detail',
          header: t('audit.detail'),
          width: '32%',
          wrap: true,
          value: (row) => row.detail,
        },
      ]}
    />
  );
}
