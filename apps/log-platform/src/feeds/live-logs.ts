import { setTimeout as sleep } from 'node:timers/promises';
import type { Folded } from '../alerts/fold';
import { SCORES } from '../alerts/levels';
import { isCorrelationDue } from '../correlations/correlate';
import type { Importer } from '../imports/importer';
import { Announcer } from '../news/announcer';
import type { PlatformEvents } from '../news/platform-events';
import { Webhook, type WebhookSettings } from '../news/webhook';
import type { Workspace } from '../workspace/workspace';
import { Receiver } from './ingest/receiver';
import { Intake } from './intake';
import { Silence } from './silence';
import { Watcher } from './watch/watcher';
import { WholeFiles } from './watch/whole-files';

export interface LiveSettings {
  /** Where people open the console, for the webhook's links. */
  consoleUrl: string;
  webhook?: WebhookSettings & { level?: keyof typeof SCORES };
  silentAfterMs?: number;
}

/** What keeps changing, as counts do, is told to consoles this often. */
const ROUND_MS = 1000;

/** Events that arrive while Parapet runs, and what is made known of them. */
export class LiveLogs {
  readonly intake: Intake;
  readonly receiver: Receiver;
  readonly watcher: Watcher;
  readonly silence: Silence;
  readonly #announcer: Announcer;
  readonly #closing = new AbortController();
  #rounds: Promise<void> | undefined;
  #grown: Set<string> | 'any' = new Set();
  #feedsChanged = false;
  #coverage: string | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly imports: Importer,
    private readonly events: PlatformEvents,
  ) {
    const { db } = workspace;
    this.intake = new Intake(workspace, imports, (folded) => this.#afterFold(folded));
    this.receiver = new Receiver(db, this.intake);
    this.watcher = new Watcher(workspace, this.intake, new WholeFiles(db, imports));
    this.silence = new Silence(db);
    this.#announcer = new Announcer(db, events);
  }

  get webhook() {
    return this.#announcer.outlet?.webhook;
  }

  /** Why live events are not being stored. */
  get failure() {
    return this.watcher.failure ?? this.intake.failure;
  }

  /** For the process that serves the console. */
  start({ consoleUrl, webhook: settings, silentAfterMs }: LiveSettings) {
    this.silence.defaultMs = silentAfterMs ?? this.silence.defaultMs;
    if (settings) {
      const webhook = new Webhook(this.workspace.db, settings, (failure) => {
        this.#feedsChanged = true;
        if (!failure) return;
        console.error(`Alerts are not reaching the webhook at ${webhook.receiver}. ${failure}`);
        this.#announcer.webhookFails(webhook.receiver).catch(() => undefined);
      });
      this.#announcer.outlet = { webhook, consoleUrl, leastScore: SCORES[settings.level ?? 'low'] };
    }
    this.#rounds ??= this.#keepUp();
  }

  async close() {
    this.#closing.abort();
    await Promise.all([this.#rounds, this.watcher.close(), this.webhook?.close()]);
    await this.intake.close();
  }

  #afterFold({ grown, refolded }: Folded) {
    this.#feedsChanged = true;
    if (refolded) this.#grown = 'any';
    if (this.#grown !== 'any') for (const id of grown) this.#grown.add(id);
    // The next round makes up for a failure.
    if (this.#rounds) this.#announceAlerts().catch(() => undefined);
  }

  #announceAlerts() {
    return this.#announcer.alerts({ onlyLive: this.imports.progress !== undefined });
  }

  async #keepUp() {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      // All that a round reads is still there for the next.
      await this.#round().catch(() => undefined);
      await sleep(ROUND_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  async #round() {
    const grown = this.#grown;
    this.#grown = new Set();
    this.#announcer.relay('updated', grown === 'any' ? undefined : [...grown]);
    if (this.#feedsChanged) this.events.emit('event', { app: 'sources', type: 'feed' });
    this.#feedsChanged = false;

    const feeds = await this.silence.feeds();
    // Consoles run their hunts again on this, so it is not for each new event.
    const silent = feeds.filter(({ feed }) => feed.silent).length;
    const coverage = JSON.stringify([this.failure, silent, this.intake.counts.events > 0]);
    if (coverage !== (this.#coverage ??= coverage) && !this.imports.progress) {
      this.#coverage = coverage;
      this.events.emit('event', { app: 'sources', type: 'import', subtype: 'finished' });
    }
    const changed = Silence.changed(feeds);
    if (changed.length > 0) {
      await this.#announcer.feeds(changed);
      this.#feedsChanged = true;
    }
    await this.#announceAlerts();
    this.webhook?.send();
    if (!this.imports.progress && (await isCorrelationDue(this.workspace.db)))
      this.intake.foldSoon();
    if (feeds.length > 0) await this.intake.prepare();
  }
}
