import type { Schemas } from '@parapet/api-contract';

/** What goes to the bell. The console words the `topic` in the user's language. */
export type Entry = Omit<Schemas['Notification'], 'time' | 'type'>;

const SOURCES_PAGE = '/admin/sources';

export const alertPath = (id: string) => `/workbench/${encodeURIComponent(id)}`;

export const alertEntry = ({ id, name, mainObject, level }: Schemas['AlertSummary']): Entry => ({
  id: `alert-${id}`,
  level: 'security',
  description: mainObject ? `${name} · ${mainObject.name}` : name,
  link: alertPath(id),
  topic: { kind: 'alert', level },
});

export const alertsEntry = (id: string, count: number, level?: Schemas['RuleLevel']): Entry => ({
  id,
  level: 'security',
  description: `New alerts: ${count.toLocaleString('en')}`,
  link: '/workbench',
  topic: { kind: 'alerts', count, level },
});

/** For one or more feeds that have all fallen silent, or all come back. */
export function feedsEntry(id: string, feeds: Schemas['Feed'][], silent: boolean): Entry {
  const [name, count] = [feeds[0]?.name, feeds.length];
  const names = count > 1 ? `${name} and ${count - 1} more` : name;
  return {
    id,
    level: silent ? 'error' : 'success',
    description: silent ? `No more events from ${names}` : `Events are coming from ${names} again`,
    link: SOURCES_PAGE,
    topic: { kind: silent ? 'silent' : 'resumed', name, count },
  };
}

export const webhookEntry = (id: string, receiver: string): Entry => ({
  id,
  level: 'error',
  description: `Alerts are not reaching the webhook at ${receiver}`,
  link: SOURCES_PAGE,
  topic: { kind: 'webhook', name: receiver },
});
