import { badgeColumn, countColumn, dateColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

type Row = Schemas['Licence'];

const TONES = { active: 'low', expiring: 'medium', expired: 'high' } as const;

export function LicencesPage() {
  const { t } = useTranslation('administration');
  return (
    <ListPage
      title={t('licences.title')}
      subtitle={t('licences.subtitle')}
      extension="company"
      path="/ui/ext/v1/licences"
      sort={{ id: 'expires', order: 'asc' }}
      rowKey={({ id }) => id}
      columns={[
        { id: 'name', header: t('name'), sortable: true, value: (row) => row.name },
        badgeColumn<Row>('status', t('status'), ({ status }) => [
          t(`licences.${status}`),
          TONES[status],
        ]),
        dateColumn<Row>('expires', t('expires'), (row) => row.expires),
        countColumn('used', t('licences.used')),
        { ...countColumn('seats', t('licences.seats')), sortable: false },
      ]}
    />
  );
}
