import { randomBytes } from 'node:crypto';
import { HttpError } from '@parapet/platform-server/errors';
import { LIMITS } from '../data/limits';
import { refuseWarnings } from '../data/scenarios/error';
import type { Scenario } from '../data/scenarios/types';
import { worldIdOf, type Session } from './sessions';
import { World, type WorldOptions } from './world';

/** The world that a browser is in until it is put in another. It never expires. */
const DEFAULT_WORLD = 'default';

export class Worlds {
  readonly #byId = new Map<string, World>();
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
    const world = new World({ ...options, id, seed, strict, onStart: this.onStart });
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
  }

  expireIdle() {
    const usedBefore = Date.now() - LIMITS.worldIdleMs;
    for (const world of this.#byId.values()) {
      const idle = world.lastUsedAt <= usedBefore && world.live.size === 0;
      if (idle && world !== this.default) this.delete(world);
    }
  }
}
