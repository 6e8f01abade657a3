import { randomUUID } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { Mutex } from 'async-mutex';
import { summariseAlert, type AlertRow } from '../alerts/alert-rows';
import { markFeed } from '../feeds/silence';
import type { Database } from '../workspace/database';
import type { Sql } from '../workspace/sql';
import { entriesFor, type Period } from './alert-entries';
import { ring } from './bell';
import { feedsEntry, webhookEntry, type Entry } from './entries';
import { alertMessages, feedsMessage } from './messages';
import type { PlatformEvents } from './platform-events';
import type { Webhook } from './webhook';

/** Past this, consoles hear once that alerts have changed, without their ids. */
const MOST_IDS = 20;

/** An alert may have got another id or subject since it was made, or be gone. */
const newAlerts = (which: string) => `
  FROM alerts WHERE id IN (
    SELECT id FROM unannounced WHERE ${which}
    UNION ALL
    SELECT a.id FROM (FROM unannounced ANTI JOIN alerts USING (id) WHERE ${which}) u
    LEFT JOIN subject_aliases s ON s.name = u.subject
    JOIN alerts a ON a.rule_id = u.rule_id AND a.subject = coalesce(s.subject, u.subject)
      AND u.first_seen BETWEEN a.first_seen AND a.last_seen
  ) ORDER BY score DESC, first_seen, id`;

interface Outlet {
  webhook: Webhook;
  consoleUrl: string;
  /** Alerts that score less are not posted. */
  leastScore: number;
}

/** Takes news to open consoles, the bell and the webhook. Whatever is cut off is taken next time. */
export class Announcer {
  outlet: Outlet | undefined;
  #period: Period | undefined;
  readonly #turn = new Mutex();

  constructor(
    private readonly db: Database,
    private readonly events: PlatformEvents,
  ) {}

  /** With `onlyLive`, those of an import wait for its end, and are then told of together. */
  alerts({ onlyLive }: { onlyLive: boolean }) {
    const which = onlyLive ? 'live' : 'true';
    return this.#turn.runExclusive(async () => {
      if ((await this.db.all(`FROM unannounced WHERE ${which} LIMIT 1`)).length === 0) return;
      const { ids, period } = await this.#publish(async (sql, tell) => {
        const rows = await sql.all<AlertRow>(newAlerts(which));
        await sql.run(`DELETE FROM unannounced WHERE ${which}`);
        const alerts = rows.map((row) => ({ ...summariseAlert(row), ruleId: row.rule_id }));
        const { entries, period } = entriesFor(alerts, this.#period, Date.now());
        const { consoleUrl = '', leastScore = Infinity } = this.outlet ?? {};
        const posted = alerts.filter(({ score }) => score >= leastScore);
        await tell(entries, [...alertMessages(posted, consoleUrl)]);
        return { ids: rows.map(({ id }) => id), period };
      });
      this.#period = period;
      this.relay('created', ids);
    });
  }

  /** Without `ids`, any alert may have changed. */
  relay(subtype: 'created' | 'updated', ids?: string[]) {
    const event = { app: 'workbench', type: 'alert', subtype };
    if (!ids || ids.length > MOST_IDS) this.events.emit('event', event);
    else for (const id of ids) this.events.emit('event', { ...event, data: { id } });
  }

  /** For feeds that have just fallen silent or come back. */
  feeds(changed: (Schemas['Feed'] & { isNews: boolean })[]) {
    return this.#turn.runExclusive(() =>
      this.#publish(async (sql, tell) => {
        for (const feed of changed) await markFeed(sql, feed);
        for (const silent of [false, true]) {
          // One whose limit was raised is no longer silent, though nothing has come.
          const feeds = changed.filter((feed) => feed.silent === silent && feed.isNews);
          if (feeds.length === 0) continue;
          await tell([feedsEntry(randomUUID(), feeds, silent)], [feedsMessage(feeds, silent)]);
        }
      }),
    );
  }

  webhookFails(receiver: string) {
    return this.#turn.runExclusive(() =>
      this.#publish((_sql, tell) => tell([webhookEntry('webhook', receiver)], [])),
    );
  }

  async #publish<Result>(
    work: (
      sql: Sql,
      tell: (entries: Entry[], messages: object[]) => Promise<void>,
    ) => Promise<Result>,
  ) {
    const rung: Schemas['Notification'][] = [];
    const result = await this.db.transaction((sql) =>
      work(sql, async (entries, messages) => {
        for (const entry of entries) rung.push(await ring(sql, entry));
        await this.outlet?.webhook.queue(sql, messages);
      }),
    );
    for (const notification of rung) this.events.emit('notification', notification);
    this.outlet?.webhook.send();
    return result;
  }
}
