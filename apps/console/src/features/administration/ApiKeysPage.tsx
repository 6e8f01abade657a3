import { dateColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { useEnabledColumn } from './useEnabledColumn';

type Row = Schemas['ApiKey'];

export function ApiKeysPage() {
  const { t } = useTranslation('administration');
  const enabledColumn = useEnabledColumn();
  return (
    <ListPage
      title={t('keys.title')}
      subtitle={t('keys.subtitle')}
      extension="access"
      path="/ui/ext/v1/api-keys"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      columns={[
        { id: 'name', header: t('name'), sortable: true, value: (row) => row.name },
        enabledColumn,
        { id: 'role', header: t('keys.role'), sortable: true, value: (row) => row.role },
        timeColumn<Row>('lastUsed', t('keys.lastUsed'), (row) => row.lastUsed),
        dateColumn<Row>('expires', t('expires'), (row) => row.expires),
      ]}
    />
  );
}
