import { randomUUID } from 'node:crypto';
import { LIMITS } from '../data/limits';
import type { Scenario } from '../data/scenarios/types';
import type { Clock } from './clock';

export interface SessionOf<Person> {
  person: Person;
  token: string;
  /** The value of a browser's HttpOnly cookie. A session without one works by its token alone. */
  cookie?: string;
  channelToken: string;
  signedInAt: number;
  activeAt: number;
  ended: boolean;
  dismissedBanners: Set<string>;
}

/** Every token starts with its world's id, so a call finds its world without a search. */
export const newToken = (worldId: string) => `${worldId}.${randomUUID()}`;
export const worldIdOf = (token: string) => token.slice(0, token.indexOf('.'));

export class Sessions<Person> {
  readonly #byToken = new Map<string, SessionOf<Person>>();

  constructor(
    private readonly worldId: string,
    private readonly clock: Clock,
    private readonly timeouts: () => Scenario['timeouts'],
  ) {}

  #fresh() {
    const now = this.clock.now();
    return { signedInAt: now, activeAt: now, ended: false, dismissedBanners: new Set<string>() };
  }

  open(kind: 'browser' | 'token', person: Person): SessionOf<Person> {
    if (this.#byToken.size >= LIMITS.sessions) {
      // The token that came with the world goes last.
      const all = this.all();
      this.#byToken.delete((all.find(({ cookie }) => cookie) ?? all[1])?.token ?? '');
    }
    const session = {
      person,
      token: newToken(this.worldId),
      channelToken: newToken(this.worldId),
      cookie: kind === 'browser' ? newToken(this.worldId) : undefined,
      ...this.#fresh(),
    };
    this.#byToken.set(session.token, session);
    return session;
  }

  get(token: string) {
    return this.#byToken.get(token);
  }

  all() {
    return [...this.#byToken.values()];
  }

  /** For a sign-out, which even a reset does not undo. */
  remove(session: SessionOf<Person>) {
    session.ended = true;
    this.#byToken.delete(session.token);
  }

  /** Until a reset, every token that the person holds gets 401. */
  endAllOf(person: Person) {
    for (const session of this.all()) if (session.person === person) session.ended = true;
  }

  restart() {
    for (const session of this.#byToken.values()) Object.assign(session, this.#fresh());
  }

  timeLeft({ activeAt, signedInAt }: SessionOf<Person>) {
    const { idleMs, sessionMs } = this.timeouts();
    if (!(idleMs ?? sessionMs)) return undefined;
    const now = this.clock.now();
    return {
      idleTimeoutLeft: idleMs && Math.max(0, activeAt + idleMs - now),
      sessionTimeoutLeft: sessionMs && Math.max(0, signedInAt + sessionMs - now),
    };
  }

  /** Why the session no longer works, if it does not. */
  endReason(session: SessionOf<Person>) {
    if (session.ended) return 'The session was ended.';
    const left = this.timeLeft(session);
    if (left?.sessionTimeoutLeft === 0) return 'The session has reached its time limit.';
    if (left?.idleTimeoutLeft === 0) return 'The session was idle for too long.';
    return undefined;
  }
}
