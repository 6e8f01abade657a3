import type { Schemas } from '@parapet/api-contract';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Modal } from '@parapet/ui/layers/Modal';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { SearchX } from 'lucide-react';
import { useController, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { toastError } from '#services/overlays/toasts';
import { ExceptionDialog } from './ExceptionDialog';
import { emptyCondition, type ExceptionValues } from './form-values';

interface AlertExceptionDialogProps {
  alert: Schemas['Alert'];
  onClose: () => void;
}

const VERDICTS = ['benign', 'false_positive', 'open'] as const;

function Verdict({ control }: { control: Control<ExceptionValues> }) {
  const { t } = useTranslation('exceptions');
  const { field } = useController({ control, name: 'verdict' });
  const options = VERDICTS.map((value) => ({ value, label: t(`thisAlert.${value}`) }));
  return (
    <Field label={t('thisAlert.title')}>
      <Select {...field} options={options} />
    </Field>
  );
}

function Drafted(props: AlertExceptionDialogProps & { draft: Schemas['ExceptionDraft'] }) {
  const { alert, draft, onClose } = props;
  const { t } = useTranslation(['exceptions', 'common']);
  const mayTriage = useAuth().rights.workbench?.edit === 1;
  const mayClose = useHasExtension('triage') && mayTriage && alert.status !== 'closed';
  // Matches that the exception leaves out still need a look.
  const closes = (found?: Schemas['ExceptionPreview']) =>
    mayClose && found?.ofAlert !== undefined && found.ofAlert.hidden === found.ofAlert.matches;
  const add = api.useMutation('post', '/ui/ext/v1/exceptions');
  const close = api.useMutation('patch', '/ui/ext/v1/alerts/{id}', {
    onError: (error) => toastError(error, t('thisAlert.notClosed')),
  });

  return (
    <ExceptionDialog
      title={t('common:addException')}
      draft={`exception for ${alert.id}`}
      basis={draft}
      fields={draft.fields}
      alertId={alert.id}
      values={{
        title: [alert.name, alert.mainObject?.name].filter(Boolean).join(': ').slice(0, 256),
        reason: alert.verdict === 'true_positive' ? '' : (alert.verdictReason ?? ''),
        rules: 'named',
        conditions: draft.conditions.length > 0 ? draft.conditions : [emptyCondition()],
        expiry: 'never',
        day: '',
        verdict: 'benign',
      }}
      onClose={onClose}
      onSave={async (body, { begun: { headers }, values: { verdict, reason }, found }) => {
        await add.mutateAsync({ body, headers });
        if (verdict === 'open' || !closes(found)) return;
        const { id, version } = alert;
        const matchCount = Math.max(alert.matchCount ?? 0, found?.ofAlert?.matches ?? 0);
        close.mutate({
          params: { path: { id } },
          body: { version, matchCount, status: 'closed', verdict, reason },
        });
      }}
    >
      {(control, found) => closes(found) && <Verdict control={control} />}
    </ExceptionDialog>
  );
}

export function AlertExceptionDialog({ alert, onClose }: AlertExceptionDialogProps) {
  const { t } = useTranslation(['exceptions', 'common']);
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/alerts/{id}/exception-draft',
    { params: { path: { id: alert.id } } },
    // A modal draws its content late, so a quick failure would come before anything has read `error`.
    { notifyOnChangeProps: 'all' },
  );
  if (query.data?.rules.length)
    return <Drafted alert={alert} draft={query.data} onClose={onClose} />;

  const noRule = (
    <EmptyState icon={SearchX} title={t('noRule.title')}>
      {t('noRule.hint')}
    </EmptyState>
  );
  return (
    <Modal
      title={t('common:addException')}
      width={880}
      onClose={onClose}
      closeLabel={t('common:close')}
    >
      <Loaded query={query} empty={noRule}>
        {() => noRule}
      </Loaded>
    </Modal>
  );
}
