import type { Schemas } from '@parapet/api-contract';
import { create } from 'zustand';
import { onTabMessage, tellOtherTabs } from '#services/session/tabs';
import { onLiveMessage } from './messages';

const REMEMBERED_IDS = 500;

/** The number on the bell. `ids` keeps a task that reports twice from counting twice. */
export const useUnread = create(() => ({ count: 0, ids: [] as string[] }));

export const setUnread = ({ informative, task }: Schemas['NotificationCounts']) =>
  useUnread.setState({ count: informative + task });

const clearUnread = () => useUnread.setState({ count: 0, ids: [] });

export function markAllRead(): void {
  clearUnread();
  tellOtherTabs({ type: 'notifications-read' });
}

export function countUnread(): void {
  onTabMessage(({ type }) => type === 'notifications-read' && clearUnread());
  onLiveMessage((message) => {
    if (message.type !== 'notification') return;
    const { id } = message.notification;
    const { count, ids } = useUnread.getState();
    if (ids.includes(id)) return;
    useUnread.setState({ count: count + 1, ids: [...ids, id].slice(-REMEMBERED_IDS) });
  });
}
