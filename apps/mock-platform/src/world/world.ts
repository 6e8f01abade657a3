import type { Schemas } from '@parapet/api-contract';
import type { NewNotification } from '../control/types';
import { WorldHub } from '../live/hub';
import type { Account, Scenario } from '../scenarios/types';
import { Clock } from './clock';
import { inboxOf, inLanguage } from './inbox';
import { Journal } from './journal';
import { LIMITS } from './limits';
import { Rules } from './rules';
import { Sessions } from './sessions';
import { Tenant, type AuditEntry } from './tenant';
import { startTimeline } from './timeline';

interface WorldOptions {
  id: string;
  scenario: Scenario;
  seed: number;
  /** Given, the clock stands still at this time between moves. */
  now?: number;
}

/** One small platform, with its own state, clock, rules, sockets and journal. */
export class World {
  readonly id: string;
  readonly seed: number;
  readonly clock: Clock;
  /** The world's time when it was made. The times of the sample data count back from it. */
  readonly epochMs: number;
  readonly sessions = new Sessions(this);
  readonly live = new WorldHub({
    now: () => this.clock.now(),
    whyOver: (session) => this.sessions.whyOver(session),
  });
  readonly state = new Map<unknown, unknown>();
  scenario: Scenario;
  account: Account;
  rules: Rules;
  journal = new Journal();
  /** By the machine's clock, for expiry. */
  lastUsedAt = Date.now();
  readonly #tenants = new Map<string, Tenant>();
  #timelineStarted = false;
  #audited = 0;

  constructor({ id, scenario, seed, now }: WorldOptions) {
    this.id = id;
    this.seed = seed;
    this.clock = new Clock(now);
    this.epochMs = this.clock.now();
    this.scenario = scenario;
    this.account = structuredClone(scenario.account);
    this.rules = new Rules(scenario.rules);
  }

  /** The user's own company. */
  get home() {
    return this.#tenant(this.account.companyId, this.account.companyName, this.seed);
  }

  customer(id: string) {
    if (id === this.account.companyId) return this.home;
    const index = this.account.customers.findIndex((customer) => customer.id === id);
    const customer = this.account.customers[index];
    return customer && this.#tenant(id, customer.name, this.seed + index + 1);
  }

  #tenant(id: string, name: string, seed: number) {
    let tenant = this.#tenants.get(id);
    if (!tenant) this.#tenants.set(id, (tenant = new Tenant(this, id, name, seed)));
    return tenant;
  }

  /** The timeline counts from the first sign-in, so nobody misses it on the sign-in page. */
  signIn(kind: 'browser' | 'token') {
    if (!this.#timelineStarted) startTimeline(this);
    this.#timelineStarted = true;
    return this.sessions.open(kind);
  }

  /** Adds an entry to the bell, and tells the open tabs. */
  notify(notification: NewNotification) {
    const inbox = inboxOf(this);
    // On a clock that stands still, it must still be later than the last reading.
    const item = inbox.add(notification, Math.max(this.clock.now(), inbox.lastReadTime + 1));
    const translated = inLanguage(item, this.account.language);
    return this.live.send({ type: 'notification', notification: translated });
  }

  /** Sends an event to the screens that listen for it. */
  relay(event: Schemas['LiveEvent'], tenant = this.home) {
    const about = tenant === this.home ? event : { ...event, customer: tenant.id };
    return this.live.send({ type: 'relay', event: about });
  }

  audit({ tenant }: { tenant: Tenant }, write: Pick<AuditEntry, 'action' | 'target' | 'detail'>) {
    const id = `audit-${++this.#audited}`;
    tenant.auditLog.unshift({ id, time: this.clock.now(), actor: this.account.userName, ...write });
    tenant.auditLog.splice(LIMITS.auditEntries);
  }

  /** Back to the start. Tokens stay valid and sockets stay open. */
  reset(scenario = this.scenario) {
    this.scenario = scenario;
    this.account = structuredClone(scenario.account);
    this.rules = new Rules(scenario.rules);
    this.journal = new Journal();
    this.state.clear();
    this.#tenants.clear();
    this.#audited = 0;
    this.clock.reset();
    this.sessions.restart();
    this.live.control('accept');
    this.live.send({ type: 'clock' });
    if (this.#timelineStarted) startTimeline(this);
  }

  dispose() {
    this.clock.reset();
    this.live.control('refuse');
  }
}
