import { reconnectNow, useConnection } from '#services/live/channel';
import { isDown } from '@parapet/domain/live/live-channel';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

/** Loads at start-up, since it is needed exactly when nothing more can load. */
export function OfflineNotice() {
  const { t } = useTranslation('session');
  const isUnreachable = useConnection((state) => state.isUnreachable);
  const isTrying = useConnection((state) => state.channel.phase === 'connecting');
  const isPaused = useConnection((state) => isDown(state.channel));
  if (!isUnreachable && !isPaused) return null;
  const outage = navigator.onLine ? 'offline.platform' : 'offline.browser';
  return (
    <Notice
      banner
      tone="warning"
      title={t(isUnreachable ? outage : 'offline.live')}
      actions={
        <Button size="small" busy={isTrying} onClick={reconnectNow}>
          {t('offline.retry')}
        </Button>
      }
    >
      {t(isUnreachable ? 'offline.hint' : 'offline.liveHint')}
    </Notice>
  );
}
