import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { currentLanguage } from '#services/i18n/i18n';
import { onLiveMessage } from '#services/live/messages';
import { useNow } from '#services/time/clock';
import type { Schemas } from '@parapet/api-contract';
import { isUnread, newestOfType } from '@parapet/domain/live/notifications';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Popover } from '@parapet/ui/layers/Popover';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { BellOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Entry } from './Entry';
import styles from './Notifications.module.css';

const TYPES = { informative: 0, task: 1 } as const;
const KINDS = ['informative', 'task'] as const;

/** What the live channel has brought since the dropdown opened. */
function useArrivals() {
  const [arrivals, setArrivals] = useState<Schemas['Notification'][]>([]);
  useEffect(
    () =>
      onLiveMessage((message) => {
        if (message.type !== 'notification') return;
        setArrivals((earlier) =>
          KINDS.flatMap((kind) => newestOfType([...earlier, message.notification], TYPES[kind])),
        );
      }),
    [],
  );
  return arrivals;
}

export function Dropdown({ anchor, onClose }: { anchor: HTMLElement; onClose: () => void }) {
  const { t } = useTranslation(['notifications', 'session']);
  const [kind, setKind] = useState<keyof typeof TYPES>('informative');
  const now = useNow();
  const arrivals = useArrivals();
  const list = api.useQuery(
    'get',
    '/ui/uic/v3/notifications/languages/{lang}',
    { params: { path: { lang: currentLanguage() } } },
    // Listing marks everything read, so it happens exactly once for each opening.
    { gcTime: 0, staleTime: Infinity, refetchOnMount: 'always' },
  );

  const all = [...(list.data?.notifications ?? []), ...arrivals];
  const lastReadTime = list.data?.lastReadTime ?? Infinity;
  const tabs = KINDS.map((id) => {
    const entries = newestOfType(all, TYPES[id]);
    const unread = entries.filter(({ time }) => isUnread(time, lastReadTime));
    return { id, label: t(`${id}.tab`), count: list.data && unread.length };
  });
  const shown = newestOfType(all, TYPES[kind]);
  const empty = (
    <EmptyState icon={BellOff} title={t(`${kind}.empty`)}>
      {t(`${kind}.hint`)}
    </EmptyState>
  );

  return (
    <Popover anchor={anchor} label={t('session:bell.label')} onClose={onClose} width={420} flush>
      <div className={styles.dropdown}>
        <h2 className={styles.heading}>{t('session:bell.label')}</h2>
        <Tabs label={t('kinds')} tabs={tabs} value={kind} onChange={setKind}>
          <Loaded query={list} isEmpty={() => shown.length === 0} empty={empty}>
            {() => (
              <ul className={styles.list}>
                {shown.map((notification) => (
                  <Entry
                    key={notification.id}
                    notification={notification}
                    isUnread={isUnread(notification.time, lastReadTime)}
                    now={now}
                    onFollow={onClose}
                  />
                ))}
              </ul>
            )}
          </Loaded>
        </Tabs>
      </div>
    </Popover>
  );
}
