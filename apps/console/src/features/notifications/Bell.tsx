import { Boundary } from '#services/errors/Boundary';
import { useConnection } from '#services/live/channel';
import { markAllRead, useUnread } from '#services/live/unread';
import { lazyPart } from '#services/loading/on-demand';
import { toast } from '#services/overlays/toasts';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { Bell as BellIcon } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';

const Dropdown = lazyPart(async () => (await import('./Dropdown')).Dropdown, 'notifications');

export function Bell() {
  const { t } = useTranslation(['session', 'common']);
  const count = useUnread((unread) => unread.count);
  const { anchor, close, trigger } = usePopup();

  function toggle(event: MouseEvent<HTMLElement>) {
    if (anchor) return close();
    // Neither the list nor its code could load, and the count would be lost.
    if (useConnection.getState().isUnreachable) return toast('warning', t('common:error.network'));
    markAllRead();
    trigger.onClick(event);
  }

  return (
    <>
      <IconButton
        icon={BellIcon}
        label={count > 0 ? t('bell.unread', { count }) : t('bell.label')}
        badge={count}
        {...trigger}
        onClick={toggle}
      />
      {anchor && (
        <Boundary>
          <Dropdown anchor={anchor} onClose={close} />
        </Boundary>
      )}
    </>
  );
}
