import { LiveHub } from '@parapet/platform-server/live/hub';
import { noteFreed } from '../data/heap';
import type { SharedAccount } from '../data/scenarios/people';
import type { SocketAction, Scenario } from '../data/scenarios/types';
import { Clock } from './clock';
import { Journal } from './journal';
import { People, type Member } from './people';
import { Rules } from './rules';
import { Sessions, type SessionOf } from './sessions';

export type Person = Member<World>;
export type Session = SessionOf<Person>;

export interface WorldOptions {
  id: string;
  scenario: Scenario;
  seed: number;
  /** Given, the clock stands still at this time between moves. */
  now?: number;
  /** Refuses what would otherwise be taken with a warning. */
  strict?: boolean;
  /** Called at the first sign-in, so that nobody misses what it starts, and at each later reset. */
  onStart?: (world: World) => void;
}

/** A world's open sockets, which a scenario may drop or refuse. */
class WorldHub extends LiveHub<Session> {
  control(action: SocketAction) {
    if (action !== 'drop') this.refusing = action === 'refuse';
    if (action !== 'accept') this.dropAll();
  }
}

/** One small platform, with its own state, clock, rules, sockets and journal. */
export class World {
  readonly id: string;
  readonly seed: number;
  readonly strict: boolean;
  readonly clock: Clock;
  /** The world's time when it was made. The times of the sample data count back from it. */
  readonly epochMs: number;
  readonly sessions: Sessions<Person>;
  readonly live = new WorldHub({
    now: () => this.clock.now(),
    endReason: (session) => this.sessions.endReason(session),
  });
  readonly state = new Map<unknown, unknown>();
  scenario: Scenario;
  /** What a person or a company can have of their own is in `people` and in a tenant's `settings`. */
  account: SharedAccount;
  readonly people: People<World>;
  rules: Rules;
  journal = new Journal();
  /** By the machine's clock, for expiry. */
  lastUsedAt = Date.now();
  readonly #onStart: WorldOptions['onStart'];
  #hasStarted = false;

  constructor({ id, scenario, seed, now, strict = false, onStart }: WorldOptions) {
    this.id = id;
    this.seed = seed;
    this.strict = strict;
    this.clock = new Clock(now);
    this.epochMs = this.clock.now();
    this.scenario = scenario;
    this.account = structuredClone(scenario.account);
    this.rules = new Rules(scenario.rules, this.seed);
    // Only foundation accounts have timeouts.
    this.sessions = new Sessions(id, this.clock, () =>
      this.account.isFoundation ? this.scenario.timeouts : {},
    );
    this.people = new People(this);
    this.#onStart = onStart;
  }

  signIn(kind: 'browser' | 'token', person: Person = this.people.first) {
    if (!this.#hasStarted) this.#onStart?.(this);
    this.#hasStarted = true;
    return this.sessions.open(kind, person);
  }

  /** Back to the start. Tokens stay valid and sockets stay open. */
  reset(scenario = this.scenario) {
    this.scenario = scenario;
    this.account = structuredClone(scenario.account);
    this.rules = new Rules(scenario.rules, this.seed);
    this.journal = new Journal();
    this.state.clear();
    noteFreed();
    this.clock.reset();
    this.sessions.restart();
    this.people.restart(this.sessions.all().map(({ person }) => person));
    this.live.control('accept');
    this.live.send({ type: 'clock' });
    this.live.send({ type: 'relay', event: { app: 'platform', type: 'reset' } });
    if (this.#hasStarted) this.#onStart?.(this);
  }

  dispose() {
    this.clock.reset();
    this.live.control('refuse');
  }
}
