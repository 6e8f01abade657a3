import { useAuth } from '#services/account/account';
import { api, client } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { AddButton, type NewRowProps } from '#services/lists/AddButton';
import { countColumn } from '#services/lists/columns';
import { FormDialog } from '#services/forms/FormDialog';
import { ListPage } from '#services/lists/ListPage';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { RemoveButton } from '#services/lists/RemoveButton';
import { TextField } from '#services/forms/TextField';
import { links } from '#routes/links';
import { Mono } from '@parapet/ui/content/Mono';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

const PATH = '/ui/ext/v1/network-groups';
const refresh = () => invalidate(PATH);

function NewGroup(dialog: NewRowProps) {
  const { t } = useTranslation('inventory');
  const form = useForm({ defaultValues: { name: '', ranges: '' } });
  const add = api.useMutation('post', PATH, { onSuccess: refresh });
  return (
    <FormDialog
      {...dialog}
      form={form}
      draft="new network group"
      onSave={({ name, ranges }, { headers }) =>
        add.mutateAsync({
          body: { name, ranges: ranges.split(/[\s,;]+/).filter(Boolean) },
          headers,
        })
      }
    >
      <TextField control={form.control} name="name" label={t('name')} data-autofocus />
      <TextField
        control={form.control}
        name="ranges"
        label={t('groups.ranges')}
        hint={t('groups.rangesHint')}
        maxLength={4000}
        mono
      />
    </FormDialog>
  );
}

export function NetworkGroupsPage() {
  const { t } = useTranslation('inventory');
  const mayEdit = useAuth().rights.console === 1;
  const removeButton = ({ id, name }: { id: string; name: string }) => (
    <RemoveButton
      name={name}
      consequence={t('groups.removal')}
      remove={(headers) =>
        client.DELETE(`${PATH}/{id}`, { params: { path: { id } }, headers }).finally(refresh)
      }
    />
  );

  return (
    <ListPage
      title={t('groups.title')}
      subtitle={t('groups.subtitle')}
      extension="networkGroups"
      path={PATH}
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      actions={mayEdit && <AddButton label={t('groups.add')} form={NewGroup} />}
      rowActions={mayEdit ? removeButton : undefined}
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
    />
  );
}
