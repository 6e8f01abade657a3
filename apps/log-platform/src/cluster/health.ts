import type { Schemas } from '@parapet/api-contract';
import type { Cluster } from './cluster';
import { finishDeletions } from './deletions';
import { StoreFailure } from './errors';
import { countFound } from './find';
import { all } from './translate';

export type StoreState = Schemas['StoreState'];

const LOOK_EVERY_MS = 3000;
const ANSWER_WITHIN_MS = 15_000;
/** Counting makes the cluster refresh, which slows an import. */
const COUNT_EVERY_MS = 60_000;

/** How many events the cluster lacks of those that it acknowledged. */
export async function countMissing(cluster: Cluster) {
  const held = async () =>
    (await cluster.db.one<{ n: number }>('SELECT count(*) AS n FROM cluster_events')).n;
  await finishDeletions(cluster);
  const before = await held();
  const found = await countFound(cluster, all(), Infinity);
  // A removal in between lowers both.
  return Math.max(0, Math.min(before, await held()) - found);
}

/** Keeps asking whether the cluster answers and has every event. */
export class StoreWatch {
  state: StoreState = { status: 'ok' };
  #countedAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;
  #looking = Promise.resolve();
  #isStopped = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly onChange: () => void,
  ) {}

  /** Resolves after the first look. */
  start() {
    return (this.#looking = this.#look().then((state) => {
      const isNews = JSON.stringify(state) !== JSON.stringify(this.state);
      this.state = state;
      if (isNews) this.onChange();
      if (!this.#isStopped)
        this.#timer = setTimeout(() => void this.start(), LOOK_EVERY_MS).unref();
    }));
  }

  async stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#looking;
  }

  async #look(): Promise<StoreState> {
    const { cluster } = this;
    try {
      const status = await this.#reach();
      if (status === 'red') return { status: 'partial', detail: 'Some shards have no copy left.' };
      const isDue = performance.now() - this.#countedAt >= COUNT_EVERY_MS;
      if (!isDue && this.state.status === 'ok') return this.state;
      const missingEvents = await countMissing(cluster);
      this.#countedAt = performance.now();
      return missingEvents > 0 ? { status: 'partial', missingEvents } : { status: 'ok' };
    } catch (error) {
      return { status: cluster.outage ? 'down' : 'partial', detail: (error as Error).message };
    }
  }

  async #reach() {
    const { cluster } = this;
    try {
      const { status } = await cluster.ask((client) =>
        client.cluster.health({ index: cluster.indices }, { requestTimeout: ANSWER_WITHIN_MS }),
      );
      cluster.outage = undefined;
      return status;
    } catch (error) {
      if (error instanceof StoreFailure) cluster.outage = error;
      throw error;
    }
  }
}
