import { useMenu } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { entryTitle } from '#services/account/menu';
import { toastError } from '#services/overlays/toasts';
import { Form, SaveButton } from '#services/forms/Form';
import { routeOfMenuId } from '#routes/table';
import { listedItems } from '@parapet/domain/session/access';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Stack } from '@parapet/ui/layout/Stack';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

const NONE = 'none';

export function LandingPageForm({ savedId }: { savedId?: number }) {
  const { t } = useTranslation('settings');
  const pages = listedItems(useMenu())
    .flatMap((item) => item.children ?? item)
    .filter(({ id, link }) => link ?? routeOfMenuId(id))
    .map((entry) => ({ value: String(entry.id), label: entryTitle(entry) }));
  const savedPage = pages.find(({ value }) => value === String(savedId))?.value ?? NONE;
  const form = useForm({ defaultValues: { page: savedPage } });
  const { field } = useController({ control: form.control, name: 'page' });
  const save = api.useMutation('put', '/ui/ext/v1/settings/landingPage', {
    onSuccess: () => invalidate('/ui/uic/v3/setting/landingPage'),
  });

  return (
    <Form
      form={form}
      onSave={({ page }) => save.mutateAsync({ body: page === NONE ? {} : { id: Number(page) } })}
      savedMessage={t('landing.saved')}
      onError={toastError}
      buttons={<SaveButton />}
    >
      <Stack align="start">
        <Field label={t('landing.label')}>
          <Select
            options={[{ value: NONE, label: t('landing.none') }, ...pages]}
            value={field.value}
            onChange={({ target }) => field.onChange(target.value)}
          />
        </Field>
      </Stack>
    </Form>
  );
}
