import { badgeColumn, dateColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

type Row = Schemas['IdentityProvider'];

export function IdentityProvidersPage() {
  const { t } = useTranslation('administration');
  const enabledColumn = badgeColumn<Row>('status', t('status'), ({ enabled }) =>
    enabled ? [t('enabled'), 'low'] : [t('disabled'), 'neutral'],
  );
  return (
    <ListPage
      title={t('providers.title')}
      subtitle={t('providers.subtitle')}
      extension="access"
      path="/ui/ext/v1/identity-providers"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      emptyHint={t('providers.none')}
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
