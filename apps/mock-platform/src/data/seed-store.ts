import { HttpError } from '@parapet/platform-server/errors';
import { expendable, hasRoom, MORE_HEAP } from './heap';
import { keepLatest } from './keep-latest';

/** Sample data of one size, by seed. None is in memory twice, and the latest outlive their worlds. */
export class SeedStore<Data extends object> {
  readonly #inUse = new Map<number, WeakRef<Data>>();
  readonly #latest = expendable(new Map<number, Data>());
  readonly #collected = new FinalizationRegistry<number>((seed) => {
    if (!this.#inUse.get(seed)?.deref()) this.#inUse.delete(seed);
  });

  constructor(
    private readonly build: (seed: number) => Data,
    private readonly size: { heapBytes: number; latestKept: number },
  ) {}

  /** What asking for this seed would add to the heap. */
  bytesToBuild(seed: number) {
    return this.#inUse.get(seed)?.deref() ? 0 : this.size.heapBytes;
  }

  get(seed: number) {
    const data = this.#inUse.get(seed)?.deref() ?? this.#add(seed);
    keepLatest(this.#latest, seed, data, this.size.latestKept);
    return data;
  }

  #add(seed: number) {
    if (!hasRoom('work', this.size.heapBytes)) {
      const problem = "The mock has no memory left for this company's sample data.";
      throw new HttpError(503, 503, `${problem} Delete some worlds, or ${MORE_HEAP}.`);
    }
    const data = this.build(seed);
    this.#inUse.set(seed, new WeakRef(data));
    this.#collected.register(data, seed);
    return data;
  }
}
