import { useMenu } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { entryTitle } from '#services/account/menu';
import { toast, toastError } from '#services/overlays/toasts';
import { routeOfMenuId } from '#routes/table';
import { listedItems } from '@parapet/domain/session/access';
import { Button } from '@parapet/ui/controls/Button';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const NONE = 'none';

export function LandingPageForm({ savedId }: { savedId?: number }) {
  const { t } = useTranslation(['settings', 'common']);
  const pages = listedItems(useMenu())
    .flatMap((item) => item.children ?? item)
    .filter(({ id, link }) => link ?? routeOfMenuId(id))
    .map((entry) => ({ value: String(entry.id), label: entryTitle(entry) }));
  const [choice, setChoice] = useState(
    pages.find(({ value }) => value === String(savedId))?.value ?? NONE,
  );
  const save = api.useMutation('put', '/ui/ext/v1/settings/landingPage', {
    onError: (error) => toastError(error),
    async onSuccess() {
      await invalidate('/ui/uic/v3/setting/landingPage');
      toast('success', t('landing.saved'));
    },
  });

  return (
    <Stack gap={16} align="start">
      <Field label={t('landing.label')}>
        <Select
          options={[{ value: NONE, label: t('landing.none') }, ...pages]}
          value={choice}
          onChange={({ target }) => setChoice(target.value)}
        />
      </Field>
      <Button
        variant="primary"
        busy={save.isPending}
        onClick={() => save.mutate({ body: choice === NONE ? {} : { id: Number(choice) } })}
      >
        {t('common:save')}
      </Button>
    </Stack>
  );
}
