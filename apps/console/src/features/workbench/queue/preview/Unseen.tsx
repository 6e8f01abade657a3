import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskContext, useDesk, type Alert } from '../desk';
import { workAt } from '../desk-work';

/** A verdict is given on the alert that the user came to, until they say that they have seen what is new. */
export function Unseen({ seen, latest }: { seen: Alert; latest: Alert }) {
  const { t } = useTranslation(['queue', 'workbench', 'alert']);
  const desk = use(DeskContext);
  const work = workAt(desk);
  // The user's own change is no news, even before its answer has come.
  const isChanged = useDesk(
    () => !work.saving.has(seen.id) && latest.version > work.seen(seen).version,
  );
  const gained = (latest.matchCount ?? 0) - (seen.matchCount ?? 0);
  const isMerged = latest.id !== seen.id;
  if (!isChanged && !isMerged && gained <= 0) return null;

  const now = {
    status: latest.verdict
      ? t(`workbench:verdict.${latest.verdict}`)
      : t(`workbench:status.${latest.status}`),
    owner: latest.owner?.name ?? t('workbench:unassigned'),
  };
  const accept = (
    <Button size="small" onClick={() => work.returnTo(latest)}>
      {t('unseen.accept')}
    </Button>
  );
  return (
    <Notice tone="warning" actions={accept}>
      {isMerged && `${t('alert:merged', { id: seen.id, into: latest.id })}. `}
      {gained > 0 && t('unseen.gained', { count: gained })} {isChanged && t('unseen.changed', now)}
    </Notice>
  );
}
