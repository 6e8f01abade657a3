import { api } from '#services/api/client';
import { isConflict, isUnanswered } from '#services/api/retry-keys';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { describeError, traceLine } from '#services/errors/describe-error';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Notice } from '@parapet/ui/states/Notice';
import { X } from 'lucide-react';
import { use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { VERDICTS } from '../../alert-values';
import { REASON_LIMIT } from '../../VerdictButtons';
import { DeskContext, NO_SELECTION, useDesk } from '../desk';
import styles from '../work.module.css';
import { MenuButton } from './MenuButton';
import { useBulkActions } from './useBulkActions';

/** As the contract says. */
const MOST_AT_ONCE = 20_000;

export function BulkBar({ count }: { count: number }) {
  const { t } = useTranslation(['queue', 'workbench', 'common', 'alert']);
  const desk = use(DeskContext);
  const wider = useDesk(({ listed, matching }) =>
    listed && !matching && listed.count > count ? listed : undefined,
  );
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  const mayAddToCase = useMayEditCases();
  const [reason, setReason] = useState('');
  const { change, retry, addToCase, isPending, error } = useBulkActions(count);

  const verdicts = VERDICTS.map((verdict) => ({
    label: t(`workbench:verdict.${verdict}`),
    description: t(`meaning.${verdict}`),
    onSelect: () => change({ verdict, reason: reason.trim() || undefined }),
  }));
  const assignments = [...owners, { id: null, name: t('workbench:unassigned') }].map(
    ({ id, name }) => ({
      label: name,
      separatorBefore: id === null && owners.length > 0,
      onSelect: () => change({ ownerId: id }),
    }),
  );
  const statuses = (['new', 'in_progress'] as const).map((status) => ({
    label: t(`workbench:status.${status}`),
    onSelect: () => change({ status }),
  }));

  return (
    <>
      {error !== null && (
        <Notice
          tone="error"
          title={t(isUnanswered(error) ? 'common:form.unsure' : 'alert:notSaved')}
          actions={
            !isConflict(error) && (
              <Button size="small" onClick={retry}>
                {t('common:retry')}
              </Button>
            )
          }
        >
          {isConflict(error) ? t('bulk.outgrown') : `${describeError(error)} ${traceLine(error)}`}
        </Notice>
      )}
      <section aria-label={t('bulk.label')} className={styles.bulk}>
        <strong aria-live="polite">{t('bulk.selected', { count })}</strong>
        {wider && wider.count <= MOST_AT_ONCE && (
          <Button
            variant="link"
            onClick={() => desk.setState({ ...NO_SELECTION, matching: wider })}
          >
            {t('bulk.all', { total: wider.count })}
          </Button>
        )}
        {wider && wider.count > MOST_AT_ONCE && (
          <Muted>{t('bulk.tooMany', { limit: MOST_AT_ONCE })}</Muted>
        )}
        {count > MOST_AT_ONCE ? (
          <Muted>{t('bulk.tooMany', { limit: MOST_AT_ONCE })}</Muted>
        ) : (
          <div className={styles.actions}>
            <TextInput
              aria-label={t('bulk.reason')}
              placeholder={t('reason')}
              maxLength={REASON_LIMIT}
              value={reason}
              onChange={({ target }) => setReason(target.value)}
            />
            <MenuButton variant="primary" busy={isPending} label={t('closeAs')} items={verdicts} />
            <MenuButton busy={isPending} label={t('bulk.assign')} items={assignments} />
            <MenuButton busy={isPending} label={t('bulk.status')} items={statuses} />
            {mayAddToCase && (
              <Button busy={isPending} onClick={addToCase}>
                {t('bulk.toCase')}
              </Button>
            )}
          </div>
        )}
        <IconButton icon={X} label={t('bulk.clear')} onClick={() => desk.setState(NO_SELECTION)} />
      </section>
    </>
  );
}
