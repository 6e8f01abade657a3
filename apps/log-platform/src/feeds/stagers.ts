import { mkdirSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Rule } from '@parapet/detection/rule';
import type { StagedBatch, StageSettings, StageTask } from '../imports/stage.worker';
import { stagedFiles } from '../imports/store-batches';
import { packRules } from '../scan/packed-rules';
import { startWorkers } from '../scan/pool';
import type { Delivery } from './delivery';

export const discard = (batches: StagedBatch[]) =>
  Promise.allSettled(stagedFiles(batches).map((file) => rm(file)));

export interface Crew {
  rules: Rule[];
  forCluster: boolean;
  workers: ReturnType<typeof startWorkers>;
}

/** Workers that keep their rules compiled from one delivery to the next. */
export class Stagers {
  #current?: Crew;
  readonly #folder: string;

  constructor(workspaceFolder: string) {
    this.#folder = join(workspaceFolder, 'staging-live');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** The same crew for as long as these are the same. */
  crewFor(rules: Rule[], forCluster: boolean): Crew {
    if (this.#current?.rules !== rules || this.#current.forCluster !== forCluster) {
      // They end once their tasks have.
      void this.#current?.workers.close().catch(() => undefined);
      mkdirSync(this.#folder, { recursive: true });
      const settings: StageSettings = { rules: packRules(rules), folder: this.#folder, forCluster };
      this.#current = { rules, forCluster, workers: startWorkers('stage', settings) };
    }
    return this.#current;
  }

  /** The delivery keeps its bytes, since the rules may change before it is stored. */
  async stage({ batches, source, request }: Delivery, { workers }: Crew) {
    const results = await Promise.allSettled(
      batches.map((batch, index) => {
        const salted = request && { ...request, salt: `${request.salt} ${index}` };
        const task: StageTask = { batch, path: source.path, request: salted };
        return workers.run(task) as Promise<StagedBatch>;
      }),
    );
    const staged = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    const failed = results.find((result) => result.status === 'rejected');
    if (!failed) return staged;
    await discard(staged);
    throw failed.reason;
  }

  async close() {
    await this.#current?.workers.destroy();
    await rm(this.#folder, { recursive: true, force: true });
  }
}
