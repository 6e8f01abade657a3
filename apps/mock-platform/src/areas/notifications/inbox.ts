import type { Schemas } from '@parapet/api-contract';
import { languageOf } from '@parapet/platform-server/language';
import { LIMITS } from '../../data/limits';
import type { NewNotification } from '../../data/notifications';
import type { Person } from '../../world/world';
import { definePersonState } from '../../world/state';
import type { Tenant } from '../../world/tenant';

type Stored = Schemas['Notification'] & Pick<NewNotification, 'translations'>;

/** In a language that it has a text for, else in English. */
export function inLanguage(
  { translations, ...item }: Stored,
  tag?: string,
): Schemas['Notification'] {
  return { ...item, description: translations?.[languageOf(tag)] ?? item.description };
}

class Inbox {
  /** The newest first. */
  readonly items: Stored[] = [];
  #added = 0;

  constructor(public lastReadTime: number) {}

  add({ ageMs = 0, type = 0, level = 'info', ...rest }: NewNotification, now: number) {
    const id = `notification-${++this.#added}`;
    const item: Stored = { id, type, level, time: Math.max(0, now - ageMs), ...rest };
    this.items.splice(this.items.findLastIndex(({ time }) => time > item.time) + 1, 0, item);
    const oldest = this.items.filter((each) => each.type === type)[LIMITS.notificationsOfEachType];
    if (oldest) this.items.splice(this.items.indexOf(oldest), 1);
    return item;
  }

  counts(): Schemas['NotificationCounts'] {
    const unread = this.items.filter(({ time }) => time > this.lastReadTime);
    const task = unread.filter(({ type }) => type === 1).length;
    return { informative: unread.length - task, task };
  }
}

export const inboxOf = definePersonState(({ world: { scenario, epochMs } }) => {
  const inbox = new Inbox(Math.max(0, epochMs - scenario.notificationsReadAgoMs));
  for (const notification of scenario.notifications) inbox.add(notification, epochMs);
  return inbox;
});

/** Adds an entry to a person's bell and tells their open tabs. Returns how many sockets got it. */
export function notify(person: Person, notification: NewNotification) {
  const { world } = person;
  const inbox = inboxOf(person);
  // On a clock that stands still, it must still be later than the last reading.
  const item = inbox.add(notification, Math.max(world.clock.now(), inbox.lastReadTime + 1));
  const translated = inLanguage(item, person.account.language);
  return world.live.sendEach((session) =>
    session.person === person ? { type: 'notification', notification: translated } : undefined,
  );
}

/** Tells the person who is working for this company, and names it if it is a customer. */
export function notifyCaller({ person, isHome, id, name }: Tenant, notification: NewNotification) {
  return notify(person, isHome ? notification : { ...notification, customer: { id, name } });
}
