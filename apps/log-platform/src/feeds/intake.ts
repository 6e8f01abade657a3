import { messageOf } from '@parapet/logs/tally';
import { foldMatches, type Folded } from '../alerts/fold';
import type { Importer } from '../imports/importer';
import { COMMIT_BYTES } from '../imports/read-logs';
import { explainStorageError } from '../workspace/errors';
import { needSpace } from '../workspace/folder';
import type { Workspace } from '../workspace/workspace';
import type { Delivery, Receipt } from './delivery';
import { discard, Stagers, type Crew } from './stagers';
import { storeDeliveries, type Staged } from './store-deliveries';

interface Waiting extends Staged {
  /** It has the rules that the batches were matched against. */
  crew: Crew;
  since: number;
  resolve(receipt: Receipt): void;
  reject(error: unknown): void;
}

const bytesOf = ({ batches }: Staged) => batches.reduce((sum, { bytes }) => sum + bytes, 0);

/** The way in for live events. All that came while one commit ran shares the next. */
export class Intake {
  /** Since this process started. */
  readonly counts = { events: 0, duplicates: 0, rejected: 0, commits: 0, failures: 0 };
  /** Why the last delivery could not be stored, or its matches folded. */
  failure: string | undefined;
  readonly #waiting: Waiting[] = [];
  readonly #stagers: Stagers;
  readonly #underWay = new Set<Promise<unknown>>();
  #committing: Promise<void> | undefined;
  #owesFold = false;
  /** Since the last failure. */
  #hasStored = true;
  #closed = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly imports: Importer,
    private readonly onFolded: (folded: Folded) => void,
  ) {
    this.#stagers = new Stagers(workspace.folder);
  }

  /** How long the oldest delivery has waited for its commit to start. */
  get delayMs() {
    const [oldest] = this.#waiting;
    return oldest ? performance.now() - oldest.since : 0;
  }

  /** Resolves once the records are on disk, each matched against every rule. */
  async deliver(delivery: Delivery) {
    if (this.#closed) throw new Error('Parapet is stopping.');
    const storing = this.#store(delivery);
    this.#underWay.add(storing);
    try {
      return await storing;
    } catch (error) {
      this.#hasStored = false;
      throw this.#fail(error);
    } finally {
      this.#underWay.delete(storing);
    }
  }

  /** Compiles changed rules before the next delivery needs them, and repeats a fold that failed. */
  async prepare() {
    await this.#crew();
    if (this.#owesFold) this.#wake();
  }

  /** For matches that are due without a new event, as when a correlation's window closes. */
  foldSoon() {
    this.#owesFold = true;
    this.#wake();
  }

  /** Those under way still get their answers, so that nobody sends them again. */
  async close() {
    this.#closed = true;
    await Promise.allSettled(this.#underWay);
    await this.#committing;
    await this.#stagers.close();
  }

  async #crew() {
    const rules = await this.imports.rules();
    return this.#stagers.crewFor(rules, this.workspace.db.cluster !== undefined);
  }

  /** A cluster that hangs would keep each commit, and every other write behind it, for over a minute. */
  #needStore() {
    const outage = this.workspace.db.cluster?.outage;
    if (outage) throw outage;
  }

  async #store(delivery: Delivery) {
    this.#needStore();
    const crew = await this.#crew();
    const batches = await this.#stagers.stage(delivery, crew);
    return new Promise<Receipt>((resolve, reject) => {
      this.#waiting.push({ delivery, batches, crew, since: performance.now(), resolve, reject });
      this.#wake();
    });
  }

  #wake() {
    this.#committing ??= (async () => {
      do {
        await this.imports.turns.briefly(async () => {
          await this.#commit(this.#nextGroup());
          await this.#fold().catch((error: unknown) => this.#fail(error));
        });
      } while (this.#waiting.length > 0);
      this.#committing = undefined;
    })();
  }

  #nextGroup() {
    let bytes = 0;
    const last = this.#waiting.findIndex((each) => (bytes += bytesOf(each)) >= COMMIT_BYTES);
    return this.#waiting.splice(0, last + 1 || Infinity);
  }

  async #commit(group: Waiting[]) {
    if (group.length === 0) return;
    try {
      this.#needStore();
      const crew = await this.#crew();
      for (const stale of group.filter((each) => each.crew !== crew)) {
        await discard(stale.batches);
        stale.batches = await this.#stagers.stage(stale.delivery, crew);
      }
      const bytes = group.reduce((sum, each) => sum + bytesOf(each), 0);
      needSpace(this.workspace.folder, bytes);
      const receipts = await this.workspace.db.transaction(async (sql) => {
        const stored = await storeDeliveries(sql, group);
        if (stored.some(({ events, duplicates }) => events + duplicates > 0))
          await this.imports.turns.onStored?.(sql);
        return stored;
      });
      this.counts.commits += 1;
      this.#owesFold = this.#hasStored = true;
      receipts.forEach((receipt, place) => {
        for (const name of ['events', 'duplicates', 'rejected'] as const)
          this.counts[name] += receipt[name];
        group[place]?.resolve(receipt);
      });
    } catch (error) {
      for (const { reject } of group) reject(error);
    } finally {
      void discard(group.flatMap(({ batches }) => batches));
    }
  }

  async #fold() {
    if (!this.#owesFold) return;
    const onlyArrivals = this.imports.turns.isShared;
    const folded = await foldMatches(this.workspace, { onlyArrivals });
    this.#owesFold = false;
    if (this.#hasStored) this.failure = undefined;
    this.onFolded(folded);
  }

  #fail(cause: unknown) {
    const error = explainStorageError(cause);
    this.counts.failures += 1;
    this.failure = messageOf(error);
    return error;
  }
}
