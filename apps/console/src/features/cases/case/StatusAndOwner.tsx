import { api } from '#services/api/client';
import { isConflict } from '#services/api/retry-keys';
import { SaveFailure } from '#services/forms/SaveFailure';
import type { RequestBody } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Notice } from '@parapet/ui/states/Notice';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshCases, STATUSES, type Case } from '../case-data';
import styles from '../cases.module.css';
import { useOwnerOptions } from '../parts/useOwnerOptions';

type Change = Pick<RequestBody<'updateCase'>, 'status' | 'ownerId'>;

export function StatusAndOwner({ held }: { held: Case }) {
  const { t } = useTranslation(['cases', 'toCase', 'common']);
  const { id, status, owner } = held;
  const owners = useOwnerOptions(owner);
  const save = api.useMutation('patch', '/ui/ext/v1/cases/{id}', {
    onSettled: refreshCases,
    scope: { id: `case ${id}` },
  });
  const { was: _, ...sent } = save.variables?.body ?? {};
  const shown = { status, ownerId: owner?.id ?? null, ...(save.isPending && sent) };
  // What a colleague changes while a list is open is not what the user chose against.
  const seen = useRef<Change>(undefined);
  const begin = () => (seen.current = shown);
  function change(wanted: Change, was = seen.current ?? shown) {
    seen.current = undefined;
    save.mutate({ params: { path: { id } }, body: { ...wanted, was } });
  }
  const now = { status: t(`toCase:status.${status}`), owner: owner?.name ?? t('unassigned') };

  return (
    <>
      {isConflict(save.error) ? (
        <Notice tone="warning" title={t('common:form.changedFirst')}>
          <p>{t('conflict.hint', now)}</p>
          <Button variant="link" onClick={() => change(sent, shown)}>
            {t('conflict.apply')}
          </Button>
        </Notice>
      ) : (
        save.error && <SaveFailure error={save.error} />
      )}
      <div className={styles.pair}>
        <Field label={t('status')}>
          <Select
            onOpen={begin}
            value={shown.status}
            options={STATUSES.map((value) => ({ value, label: t(`toCase:status.${value}`) }))}
            onChange={({ target }) =>
              change({ status: STATUSES.find((each) => each === target.value) })
            }
          />
        </Field>
        <Field label={t('owner')}>
          <Select
            onOpen={begin}
            value={shown.ownerId ?? ''}
            options={owners}
            onChange={({ target }) => change({ ownerId: target.value || null })}
          />
        </Field>
      </div>
    </>
  );
}
