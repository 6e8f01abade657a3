import { reconnectNow, useConnection } from '#services/live/channel';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

/** Loads at start-up, since it is needed exactly when nothing more can load. */
export function OfflineNotice() {
  const { t } = useTranslation('session');
  const isUnreachable = useConnection((state) => state.isUnreachable);
  const isTrying = useConnection((state) => state.channel.phase === 'connecting');
  if (!isUnreachable) return null;
  return (
    <Notice
      banner
      tone="warning"
      title={t(navigator.onLine ? 'offline.platform' : 'offline.browser')}
      actions={
        <Button size="small" busy={isTrying} onClick={reconnectNow}>
          {t('offline.retry')}
        </Button>
      }
    >
      {t('offline.hint')}
    </Notice>
  );
}
