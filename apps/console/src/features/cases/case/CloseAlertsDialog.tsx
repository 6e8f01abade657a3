import { client } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { retryHeaders } from '#services/api/retry-keys';
import { useWrite } from '#services/api/useWrite';
import { inRequests } from '#services/cases/put-in-case';
import { LongTextField } from '#services/cases/LongTextField';
import { FormDialog } from '#services/forms/FormDialog';
import { readAllPages } from '#services/lists/read-all-pages';
import { toast } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { useQuery } from '@tanstack/react-query';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { SHOWN, type Case } from '../case-data';

const VERDICTS = ['true_positive', 'benign', 'false_positive', 'duplicate'] as const;

async function openAlertsOf(caseId: string, signal: AbortSignal) {
  const { rows } = await readAllPages(
    (query) =>
      client.GET('/ui/ext/v1/cases/{id}/alerts', {
        params: { path: { id: caseId }, query },
        signal,
      }),
    ({ id }) => id,
    { signal, onProgress: () => undefined },
  );
  return rows.flatMap(({ id, status, version, matchCount }) =>
    status === 'closed' ? [] : { id, version, matchCount },
  );
}

/** Gives one verdict to the alerts that were open when it was opened. Any that changes meanwhile stays. */
export function CloseAlertsDialog({ held, onClose }: { held: Case; onClose: () => void }) {
  const { t } = useTranslation('cases');
  const form = useForm<{ verdict?: Schemas['AlertVerdict']; reason: string }>({
    defaultValues: { reason: `${held.id}: ${held.name}` },
  });
  const verdict = useWatch({ control: form.control, name: 'verdict' });
  const seen = useQuery({
    queryKey: ['open alerts of a case', held.id],
    queryFn: ({ signal }) => openAlertsOf(held.id, signal),
    staleTime: 'static',
    gcTime: 0,
  });
  const count = seen.data?.length ?? held.openAlertCount;

  const close = useWrite({
    ...SHOWN,
    async send({ change, key }: { change: Schemas['AlertChange']; key: string }) {
      let closed = 0;
      for (const [index, alerts] of inRequests(seen.data ?? []).entries()) {
        const sent = { body: { alerts, change }, headers: retryHeaders(`${key}-${index}`) };
        const { data } = await client.POST('/ui/ext/v1/alert-changes', sent);
        closed += data.changed + data.unchanged;
      }
      const left = closed < count ? t('closing.left', { count: count - closed }) : undefined;
      toast(left ? 'warning' : 'success', t('closing.done', { count: closed }), left);
    },
  });

  return (
    <FormDialog
      title={t('closing.title', { count })}
      form={form}
      saveLabel={t('closing.confirm')}
      canSave={!!verdict && !!seen.data?.length}
      savedMessage={null}
      onClose={onClose}
      onSave={({ reason }, { headers }) =>
        close.mutateAsync({
          change: { verdict, reason: reason.trim() || undefined },
          key: headers['idempotency-key'],
        })
      }
    >
      <Loaded query={seen}>
        {() => (
          <RadioGroup
            label={t('closing.verdict')}
            options={VERDICTS.map((value) => ({ value, label: t(`verdict.${value}`) }))}
            value={verdict}
            onValueChange={(value) => form.setValue('verdict', value)}
          />
        )}
      </Loaded>
      <LongTextField
        control={form.control}
        name="reason"
        label={t('closing.reason')}
        limit={1000}
        optional
      />
    </FormDialog>
  );
}
