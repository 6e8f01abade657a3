import type { SessionEvent } from '@parapet/domain/session/session-timers';

type TabMessage =
  | { type: 'timers'; event: SessionEvent }
  | { type: 'started' | 'signed-out' | 'notifications-read' | 'wrote' };

const channel = new BroadcastChannel('parapet.session');

export const tellOtherTabs = (message: TabMessage) => channel.postMessage(message);

export function onTabMessage(listener: (message: TabMessage) => void): void {
  channel.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => listener(data));
}
