import { useAuth, useHasExtension } from '#services/account/account';
import { client } from '#services/api/client';
import { AddButton } from '#services/lists/AddButton';
import { countColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { RemoveButton } from '#services/lists/RemoveButton';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Mono } from '@parapet/ui/content/Mono';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EditGroup, GROUPS, NewGroup, refreshGroups } from './NetworkGroupForms';

export function NetworkGroupsPage() {
  const { t } = useTranslation('inventory');
  const mayEdit = useAuth().rights.console === 1;
  const offersEditing = useHasExtension('networkGroupEditing');
  const [editing, setEditing] = useState<Schemas['NetworkGroup']>();
  const buttons = (group: Schemas['NetworkGroup']) => (
    <Inline gap={4} wrap={false}>
      {offersEditing && (
        <IconButton
          size="small"
          icon={Pencil}
          label={t('groups.edit', { name: group.name })}
          onClick={() => setEditing(group)}
        />
      )}
      <RemoveButton
        name={group.name}
        consequence={t('groups.removal')}
        remove={(headers) =>
          client
            .DELETE(`${GROUPS}/{id}`, { params: { path: { id: group.id } }, headers })
            .finally(refreshGroups)
        }
      />
    </Inline>
  );

  return (
    <ListPage
      title={t('groups.title')}
      subtitle={t('groups.subtitle')}
      extension="networkGroups"
      path={GROUPS}
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      actions={mayEdit && <AddButton label={t('groups.add')} form={NewGroup} />}
      rowActions={mayEdit ? buttons : undefined}
      rowActionCount={offersEditing ? 2 : 1}
      columns={[
        {
          id: 'name',
          header: t('name'),
          sortable: true,
          value: (row) => row.name,
          cell: ({ name }) => (
            <LinkIfAllowed to={links.endpointInventory({ networkGroup: name })}>
              {name}
            </LinkIfAllowed>
          ),
        },
        {
          id: 'ranges',
          header: t('groups.ranges'),
          wrap: true,
          value: ({ ranges }) => ranges.join(', '),
          cell: ({ ranges }) => <Mono>{ranges.join(', ')}</Mono>,
        },
        countColumn('hostCount', t('hosts')),
      ]}
    >
      {editing && <EditGroup listed={editing} onClose={() => setEditing(undefined)} />}
    </ListPage>
  );
}
