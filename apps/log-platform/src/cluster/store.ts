import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Mutex } from 'async-mutex';
import { audit } from '../workspace/audit';
import type { Workspace } from '../workspace/workspace';
import { putTemplate } from './bulk';
import { Cluster } from './cluster';
import { StoreWatch, type StoreState } from './health';
import { countMoved, moveStretch, stretchesLeft, switchOver } from './move';
import {
  nodesOf,
  readSettings,
  withChoice,
  writeSettings,
  type StoreChoice,
  type StoreSettings,
} from './settings';

export interface Moving {
  actor: string;
  /** Runs work while nothing else changes the logs. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>;
  onProgress(progress: { done: number; total: number }): void;
}

export interface StoreSummary {
  events: number;
  /** Of a move that has not ended. */
  moved?: number;
  /** These three are of OpenSearch. */
  url?: string;
  indices?: string;
  state?: StoreState;
}

/** Which store a workspace's events are in, and how it is doing. */
export class Store {
  #watch: StoreWatch | undefined;
  readonly #moving = new Mutex();
  readonly #closing = new AbortController();

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

  /** Undefined for DuckDB, which is as well as the workspace is. */
  get state() {
    return this.#watch?.state;
  }

  /** A cluster that is down does not stop it, unless this is the first that the workspace hears of it. */
  async open(choice: StoreChoice = {}) {
    const { db, folder } = this.workspace;
    rmSync(join(folder, 'fetched'), { recursive: true, force: true });
    const known = await readSettings(db);
    const isAsked = Object.values(choice).some((value) => value !== undefined);
    const settings = known?.inUse || isAsked ? withChoice(known, choice) : undefined;
    if (!settings) return;
    const { total } = settings.inUse ? { total: 0 } : await countMoved(db);
    if (total > 0) {
      throw new Error(
        `This workspace keeps its ${total} events itself. Move them first: parapet store move --store ${settings.url}`,
      );
    }
    const cluster = await this.#connect({ ...settings, inUse: true });
    if (!settings.inUse) await putTemplate(cluster);
    await this.#use(cluster);
    // A mistyped address or password file must not replace the one that worked.
    if (isAsked && !cluster.outage)
      await db.transaction((sql) => writeSettings(sql, cluster.settings));
  }

  /** Moves the events to a cluster while the workspace stays in use. Cut off, it goes on where it was. */
  move(choice: StoreChoice, { actor, inTurn, onProgress }: Moving) {
    const { db } = this.workspace;
    return this.#moving.runExclusive(async () => {
      const settings = withChoice(await readSettings(db), choice);
      if (!settings) throw new Error('Name the cluster with --store.');
      if (db.cluster) return this.describe(choice);
      const cluster = await this.#connect(settings);
      await putTemplate(cluster);
      await db.transaction((sql) => writeSettings(sql, settings));

      const sendAll = async (step: Moving['inTurn']) => {
        const moved = await countMoved(db);
        for (const { start } of await stretchesLeft(db)) {
          this.#closing.signal.throwIfAborted();
          onProgress({ ...moved });
          moved.done += await step(() => moveStretch(db, cluster, start));
        }
      };
      await sendAll(inTurn);
      await inTurn(async () => {
        await sendAll((work) => work());
        const detail = `Events: ${await switchOver(db, cluster)}.`;
        await this.#use(cluster);
        await audit(db, { actor, action: 'Moved the events', target: settings.url, detail });
      });
      return this.describe();
    });
  }

  /** Throws if `expected` names another store than the one in use. */
  async describe(expected: StoreChoice = {}): Promise<StoreSummary> {
    const { db } = this.workspace;
    const { done, total } = await countMoved(db);
    const url = db.cluster?.settings.url;
    if (expected.url && nodesOf(expected.url).join() !== url) {
      throw new Error(
        url
          ? `This workspace keeps its events in ${url}. If that cluster has a new address, give it to "parapet open" when it next starts.`
          : `This workspace is open, and keeps its events itself. Move them first: parapet store move --store ${expected.url}`,
      );
    }
    if (!db.cluster) return { events: total, moved: done };
    return { events: done, url, indices: db.cluster.indices, state: this.state };
  }

  async stopMoving() {
    this.#closing.abort(new Error('The move was stopped. Run it again to send the rest.'));
    await this.#moving.waitForUnlock();
  }

  async close() {
    await this.#watch?.stop();
    await this.workspace.db.cluster?.close();
  }

  #connect(settings: StoreSettings) {
    const { db, folder } = this.workspace;
    return Cluster.at(settings, db.local, join(folder, 'fetched'));
  }

  async #use(cluster: Cluster) {
    this.workspace.db.cluster = cluster;
    this.#watch = new StoreWatch(cluster, this.onChange);
    await this.#watch.start();
  }
}
