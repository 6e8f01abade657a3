import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { isConflict, isUnanswered } from '#services/api/retry-keys';
import { describeError, traceLine } from '#services/errors/describe-error';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Field } from '@parapet/ui/controls/Field';
import { Notice } from '@parapet/ui/states/Notice';
import { Select } from '@parapet/ui/controls/Select';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import { STATUSES } from '../alert-values';
import { useTriage } from './useTriage';
import { Verdict } from './Verdict';

const GAINED_MATCHES = 409002;

export function Triage({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'common', 'alert']);
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const hasTriage = useHasExtension('triage');
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  const { pending, error, begin, choose, retry, applyAnyway } = useTriage(alert);

  const { owner } = alert;
  const choices = owner && !owners.some(({ id }) => id === owner.id) ? [owner, ...owners] : owners;
  const conflict = isConflict(error) && (error.code === GAINED_MATCHES ? 'grown' : 'conflict');
  const now = {
    status: alert.verdict ? t(`verdict.${alert.verdict}`) : t(`status.${alert.status}`),
    owner: owner?.name ?? t('unassigned'),
    matches: t('matchCount', { count: alert.matchCount ?? 0 }),
  };

  return (
    <Card title={t('alert:triage')}>
      <Stack gap={12}>
        {conflict && (
          <Notice tone="warning" title={t(`alert:${conflict}.title`)}>
            <p>{t(`alert:${conflict}.hint`, now)}</p>
            <Button variant="link" onClick={applyAnyway}>
              {t(`alert:${conflict}.apply`)}
            </Button>
          </Notice>
        )}
        {error !== null && !conflict && (
          <Notice
            tone="error"
            title={t(isUnanswered(error) ? 'common:form.unsure' : 'alert:notSaved')}
          >
            <p>{`${describeError(error)} ${traceLine(error)}`}</p>
            <Button variant="link" onClick={retry}>
              {t('common:retry')}
            </Button>
          </Notice>
        )}
        {hasTriage && (
          <Verdict
            alert={alert}
            pending={pending.verdict}
            onBegin={begin}
            onChoose={(verdict, reason) => choose({ status: 'closed', verdict, reason })}
          />
        )}
        <Field label={t('status.label')}>
          <Select
            disabled={!mayEdit}
            onOpen={begin}
            value={pending.status ?? alert.status}
            options={STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
            onChange={({ target }) =>
              choose({ status: STATUSES.find((status) => status === target.value) })
            }
          />
        </Field>
        <Field label={t('owner')} hint={mayEdit ? undefined : t('alert:readOnly')}>
          <Select
            disabled={!mayEdit}
            onOpen={begin}
            value={(pending.ownerId === undefined ? owner?.id : pending.ownerId) ?? ''}
            options={[
              { value: '', label: t('unassigned') },
              ...choices.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={({ target }) => choose({ ownerId: target.value || null })}
          />
        </Field>
      </Stack>
    </Card>
  );
}
