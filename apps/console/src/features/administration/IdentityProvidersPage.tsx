import { dateColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { useEnabledColumn } from './useEnabledColumn';

type Row = Schemas['IdentityProvider'];

export function IdentityProvidersPage() {
  const { t } = useTranslation('administration');
  const enabledColumn = useEnabledColumn();
  return (
    <ListPage
      title={t('providers.title')}
      subtitle={t('providers.subtitle')}
      extension="access"
      path="/ui/ext/v1/identity-providers"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      columns={[
        { id: 'name', header: t('name'), sortable: true, value: (row) => row.name },
        enabledColumn,
        { id: 'protocol', header: t('providers.protocol'), value: (row) => row.protocol },
        dateColumn<Row>(
          'certificateExpires',
          t('providers.certificate'),
          (row) => row.certificateExpires,
        ),
      ]}
    />
  );
}
