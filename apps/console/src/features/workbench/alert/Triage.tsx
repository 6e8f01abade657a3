import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { describeError, traceLine } from '#services/errors/describe-error';
import { ApiError, type RequestBody, type Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Field } from '@parapet/ui/controls/Field';
import { Notice } from '@parapet/ui/states/Notice';
import { Select } from '@parapet/ui/controls/Select';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { STATUSES } from '../alert-values';
import { showSaved } from './alert-query';

type Change = Omit<RequestBody<'updateAlert'>, 'version' | 'matchCount'>;

const GAINED_MATCHES = 409002;

const isConflict = (error: unknown) => error instanceof ApiError && error.status === 409;

export function Triage({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'common']);
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  // A choice made while another is being saved waits for that one's version.
  const [queued, setQueued] = useState<Change>();
  const update = api.useMutation('patch', '/ui/ext/v1/alerts/{id}', {
    onSuccess(saved, { params }) {
      showSaved(saved, params.path.id);
      if (queued) send(queued, saved.version);
    },
    onError: (error) =>
      isConflict(error) && invalidate('/ui/ext/v1/alerts/{id}', '/ui/ext/v1/alerts/{id}/events'),
  });

  function send(change: Change, version: number): void {
    setQueued(undefined);
    // A verdict covers the matches on screen, and no later ones.
    const matchCount = change.status === 'closed' ? alert.matchCount : undefined;
    update.mutate({ params: { path: { id: alert.id } }, body: { ...change, version, matchCount } });
  }

  const save = (change: Change) =>
    update.isPending ? setQueued({ ...queued, ...change }) : send(change, alert.version);

  const { owner } = alert;
  const pending: Change = update.isPending ? { ...update.variables.body, ...queued } : {};
  const choices = owner && !owners.some(({ id }) => id === owner.id) ? [owner, ...owners] : owners;
  const conflicted = isConflict(update.error);
  const hasGrown = update.error instanceof ApiError && update.error.code === GAINED_MATCHES;
  const conflict = hasGrown ? 'grown' : 'conflict';
  const now = {
    status: t(`status.${alert.status}`),
    owner: owner?.name ?? t('unassigned'),
    matches: t('matchCount', { count: alert.matchCount ?? 0 }),
  };

  return (
    <Card title={t('triage')}>
      <Stack gap={12}>
        {update.isError && (
          <Notice
            tone={conflicted ? 'warning' : 'error'}
            title={t(conflicted ? `${conflict}.title` : 'notSaved')}
          >
            <p>
              {conflicted
                ? t(`${conflict}.hint`, now)
                : `${describeError(update.error)} ${traceLine(update.error)}`}
            </p>
            <Button variant="link" onClick={() => save({ ...update.variables.body, ...queued })}>
              {t(conflicted ? `${conflict}.apply` : 'common:retry')}
            </Button>
          </Notice>
        )}
        <Field label={t('status.label')}>
          <Select
            disabled={!mayEdit}
            value={pending.status ?? alert.status}
            options={STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
            onChange={({ target }) =>
              save({ status: STATUSES.find((status) => status === target.value) })
            }
          />
        </Field>
        <Field label={t('owner')} hint={mayEdit ? undefined : t('readOnly')}>
          <Select
            disabled={!mayEdit}
            value={(pending.ownerId === undefined ? owner?.id : pending.ownerId) ?? ''}
            options={[
              { value: '', label: t('unassigned') },
              ...choices.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={({ target }) => save({ ownerId: target.value || null })}
          />
        </Field>
      </Stack>
    </Card>
  );
}
