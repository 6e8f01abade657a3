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
import type { Schemas } from '@parapet/api-contract';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

const PATH = '/ui/ext/v1/tag-values';
const refresh = () =>
  invalidate(
    PATH,
    '/ui/ext/v1/tags',
    '/public/ass/api/v1/trilogy/tag/query-custom-tags-by-assetIDs',
  );

function NewTag(dialog: NewRowProps) {
  const { t } = useTranslation('inventory');
  const form = useForm({ defaultValues: { label: '', value: '' } });
  const add = api.useMutation('post', PATH, { onSuccess: refresh });
  return (
    <FormDialog
      {...dialog}
      form={form}
      draft="new tag"
      onSave={(body, { headers }) => add.mutateAsync({ body, headers })}
    >
      <TextField control={form.control} name="label" label={t('tags.label')} data-autofocus />
      <TextField control={form.control} name="value" label={t('tags.value')} maxLength={128} />
    </FormDialog>
  );
}

export function TagsPage() {
  const { t } = useTranslation('inventory');
  const mayEdit = useAuth().rights.asd?.assets === 1;
  const removeButton = ({ label, value, hostCount = 0 }: Schemas['TagUsage']) => (
    <RemoveButton
      name={`${label}: ${value}`}
      consequence={t('tags.removal', { hosts: hostCount })}
      remove={(headers) =>
        client.DELETE(PATH, { params: { query: { label, value } }, headers }).finally(refresh)
      }
    />
  );

  return (
    <ListPage
      title={t('tags.title')}
      subtitle={t('tags.subtitle')}
      extension="tagManagement"
      path={PATH}
      sort={{ id: 'label', order: 'asc' }}
      rowKey={({ label, value }) => `${label}\n${value}`}
      actions={mayEdit && <AddButton label={t('tags.add')} form={NewTag} />}
      rowActions={mayEdit ? removeButton : undefined}
      columns={[
        { id: 'label', header: t('tags.label'), sortable: true, value: (row) => row.label },
        {
          id: 'value',
          header: t('tags.value'),
          sortable: true,
          value: (row) => row.value,
          cell: ({ label, value }) => (
            <LinkIfAllowed to={links.endpointInventory({ tagLabel: label, tagValue: value })}>
              {value}
            </LinkIfAllowed>
          ),
        },
        countColumn('hostCount', t('hosts')),
      ]}
    />
  );
}
