import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { FormDialog } from '#services/forms/FormDialog';
import type { Schemas } from '@parapet/api-contract';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useSilenceText } from './useSilenceText';

export const FEEDS = '/ui/ext/v1/feeds';

const LIMITS = [5, 15, 60, 360, 1440, 4320, 10_080].map((minutes) => minutes * 60_000);

export function SilenceDialog({ feed, onClose }: { feed: Schemas['Feed']; onClose: () => void }) {
  const { t } = useTranslation('sources');
  const silenceText = useSilenceText();
  const form = useForm({ defaultValues: { limit: String(feed.silentAfterMs) } });
  const { field } = useController({ control: form.control, name: 'limit' });
  const save = api.useMutation('put', '/ui/ext/v1/feeds/{id}', {
    onSuccess: () => invalidate(FEEDS),
  });
  // The platform's own limit may be none of the usual ones.
  const limits = [...new Set([...LIMITS, feed.silentAfterMs])]
    .filter(Boolean)
    .sort((a, b) => a - b);
  return (
    <FormDialog
      title={feed.name}
      form={form}
      onClose={onClose}
      onSave={({ limit }, { headers }) =>
        save.mutateAsync({
          params: { path: { id: feed.id } },
          body: { silentAfterMs: Number(limit) },
          headers,
        })
      }
    >
      <Field label={t('live.silentAfter')} hint={t('live.hint')}>
        <Select
          {...field}
          options={[...limits, 0].map((ms) => ({ value: String(ms), label: silenceText(ms) }))}
        />
      </Field>
    </FormDialog>
  );
}
