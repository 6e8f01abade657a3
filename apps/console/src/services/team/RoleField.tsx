import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Notice } from '@parapet/ui/states/Notice';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { useRoleTexts } from './roles';

const INGEST = { id: 'ingest', name: undefined, description: undefined };

/** The choice of `roleId` in a `Form`. An API key has one more. */
export function RoleField({ forKey }: { forKey?: boolean }) {
  const { t } = useTranslation('team');
  const { nameOf, descriptionOf } = useRoleTexts();
  const roles = api.useQuery('get', '/ui/ext/v1/roles', { params: { query: { limit: 100 } } });
  const { field, fieldState } = useController<{ roleId: string }>({
    name: 'roleId',
    rules: { required: true },
  });
  return (
    <>
      <Loaded query={roles}>
        {({ items }) => (
          <RadioGroup
            label={t('role')}
            value={field.value}
            onValueChange={field.onChange}
            options={(forKey ? [INGEST, ...items] : items).map(({ id, name, description }) => ({
              value: id,
              label: nameOf(id, name),
              hint: descriptionOf(id, description),
            }))}
          />
        )}
      </Loaded>
      {fieldState.error && <Notice tone="error">{t('chooseRole')}</Notice>}
    </>
  );
}
