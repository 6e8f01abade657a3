import { randomBytes } from 'node:crypto';
import { HttpError } from '@parapet/platform-server/errors';
import { hasRoom, noteFreed } from '../data/heap';
import { LIMITS } from '../data/limits';
import { refuseWarnings } from '../data/scenarios/error';
import type { Scenario } from '../data/scenarios/types';
import { bytesToBuild, getSeed, type Seed } from '../data/seed';
import { outOfMemory } from './make-room';
import { worldIdOf } from './sessions';
import { type Session, World, type WorldOptions } from './world';

/** The world that a browser is in until it is put in another. It never expires. */
const DEFAULT_WORLD = 'default';

/** The sample data of a new world, or a 429 if there is no room for one. */
function admit(seed: number, { size }: Scenario) {
  if (!hasRoom('newWorld', bytesToBuild(seed, size))) throw outOfMemory(429);
  return getSeed(seed, size);
}

export class Worlds {
  readonly #byId = new Map<string, World>();
  /** Held from the start, so that a world that was let in can also be used. */
  readonly #sampleData = new WeakMap<World, Seed>();
  readonly default: World;

  constructor(
    scenario: Scenario,
    private readonly seed: number,
    private readonly onStart?: WorldOptions['onStart'],
    private readonly strict = false,
  ) {
    this.default = this.create({ id: DEFAULT_WORLD, scenario });
  }

  create(options: Partial<WorldOptions> & { scenario: Scenario }) {
    const { strict = this.strict } = options;
    if (strict) refuseWarnings(options.scenario.warnings);
    if (this.#byId.size >= LIMITS.worlds) this.expireIdle();
    if (this.#byId.size >= LIMITS.worlds) {
      throw new HttpError(
        429,
        429,
        `There are already ${LIMITS.worlds} worlds. Delete some first.`,
      );
    }
    const { id = randomBytes(8).toString('hex'), seed = this.seed } = options;
    // The default world's can wait for its first use, which keeps the start quick.
    const sampleData = id === DEFAULT_WORLD ? undefined : admit(seed, options.scenario);
    const world = new World({ ...options, id, seed, strict, onStart: this.onStart });
    if (sampleData) this.#sampleData.set(world, sampleData);
    this.#byId.set(id, world);
    return world;
  }

  get(id: string) {
    const world = this.#byId.get(id);
    if (world) world.lastUsedAt = Date.now();
    return world;
  }

  ofToken(token: string) {
    return this.get(worldIdOf(token));
  }

  /** The session that a token of the live channel belongs to, and its world's sockets. */
  listenerOf(token: string): { hub: World['live']; session: Session } | undefined {
    const world = this.ofToken(token);
    const session = world?.sessions.all().find((each) => each.channelToken === token);
    return world && session && { hub: world.live, session };
  }

  all() {
    return [...this.#byId.values()];
  }

  delete(world: World) {
    world.dispose();
    this.#byId.delete(world.id);
    noteFreed();
  }

  expireIdle() {
    const usedBefore = Date.now() - LIMITS.worldIdleMs;
    for (const world of this.#byId.values()) {
      const idle = world.lastUsedAt <= usedBefore && world.live.size === 0;
      if (idle && world !== this.default) this.delete(world);
    }
  }
}
