import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import type { NewRowProps } from '#services/lists/AddButton';
import type { Schemas } from '@parapet/api-contract';
import { useForm, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

export const GROUPS = '/ui/ext/v1/network-groups';
export const refreshGroups = () => invalidate(GROUPS);

interface Typed {
  name: string;
  ranges: string;
}

const bodyOf = ({ name, ranges }: Typed) => ({
  name,
  ranges: ranges.split(/[\s,;]+/).filter(Boolean),
});

function Fields({ control }: { control: Control<Typed> }) {
  const { t } = useTranslation('inventory');
  return (
    <>
      <TextField control={control} name="name" label={t('name')} data-autofocus />
      <TextField
        control={control}
        name="ranges"
        label={t('groups.ranges')}
        hint={t('groups.rangesHint')}
        maxLength={5000}
        mono
      />
    </>
  );
}

export function NewGroup(dialog: NewRowProps) {
  const form = useForm({ defaultValues: { name: '', ranges: '' } });
  const add = api.useMutation('post', GROUPS, { onSuccess: refreshGroups });
  return (
    <FormDialog
      {...dialog}
      form={form}
      draft="new network group"
      onSave={(typed, { headers }) => add.mutateAsync({ body: bodyOf(typed), headers })}
    >
      <Fields control={form.control} />
    </FormDialog>
  );
}

interface EditGroupProps {
  /** As the list showed it. */
  listed: Schemas['NetworkGroup'];
  onClose: () => void;
}

export function EditGroup({ listed, onClose }: EditGroupProps) {
  const { t } = useTranslation('inventory');
  const { id } = listed;
  // By itself, since a colleague's change may take the group off the list's page.
  const all = api.useQuery('get', GROUPS, { params: { query: { limit: 1000 } } }, { gcTime: 0 });
  const { name, ranges, version } = all.data?.items.find((each) => each.id === id) ?? listed;
  const values = { name, ranges: ranges.join(', ') };
  const form = useForm({ defaultValues: values });
  const save = api.useMutation('put', `${GROUPS}/{id}`, { onSuccess: refreshGroups });
  return (
    <FormDialog
      title={t('groups.edit', { name: listed.name })}
      onClose={onClose}
      form={form}
      draft={`network group ${id}`}
      saved={{ values, version, refresh: refreshGroups }}
      onSave={(typed, { version, headers }) =>
        save.mutateAsync({ params: { path: { id } }, body: { ...bodyOf(typed), version }, headers })
      }
    >
      <Fields control={form.control} />
    </FormDialog>
  );
}
