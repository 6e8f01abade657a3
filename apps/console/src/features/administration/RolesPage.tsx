import { countColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useRoleTexts } from '#services/team/roles';
import { useTranslation } from 'react-i18next';

export function RolesPage() {
  const { t } = useTranslation('administration');
  const { nameOf, descriptionOf } = useRoleTexts();
  return (
    <ListPage
      title={t('roles.title')}
      subtitle={t('roles.subtitle')}
      extension="access"
      path="/ui/ext/v1/roles"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      columns={[
        {
          id: 'name',
          header: t('name'),
          width: 220,
          sortable: true,
          value: (row) => nameOf(row.id, row.name),
        },
        {
          id: 'description',
          header: t('description'),
          wrap: true,
          value: (row) => descriptionOf(row.id, row.description),
        },
        countColumn('accountCount', t('roles.accounts')),
      ]}
    />
  );
}
