import type { Schemas } from '@parapet/api-contract';
import { LIMITS } from '../data/limits';
import { companyPart } from '../data/scenarios/people';
import { createCatalog, type Catalog } from './catalog/catalog';
import type { Person } from './world';
import { defineState, defineWorldState } from './state';

export interface AuditEntry {
  id: string;
  time: number;
  actor: string;
  action: string;
  target?: string;
  detail?: string;
}

/** What everyone who works for a company shares. */
interface Company {
  state: Map<unknown, unknown>;
  auditLog: AuditEntry[];
  settings: ReturnType<typeof companyPart>;
  catalog?: Catalog;
}

const companiesOf = defineWorldState(() => ({ byId: new Map<string, Company>(), audited: 0 }));

/** One company's data, as one person works on it: their own company's, or a customer's. */
export class Tenant {
  readonly #company: Company;

  constructor(
    readonly person: Person,
    readonly id: string,
    readonly name: string,
    readonly seed: number,
  ) {
    const { byId } = companiesOf(this.world);
    const { account } = this.world.scenario;
    this.#company = byId.get(id) ?? {
      state: new Map(),
      auditLog: [],
      settings: companyPart(account),
    };
    byId.set(id, this.#company);
  }

  get world() {
    return this.person.world;
  }

  get state() {
    return this.#company.state;
  }

  get settings() {
    return this.#company.settings;
  }

  /** The writes really done, the newest first. */
  get auditLog() {
    return this.#company.auditLog;
  }

  get isHome() {
    return this.id === this.person.account.companyId;
  }

  /** Everyone who may work for this company. */
  get people() {
    return this.world.people.all().filter((person) => customerOf(person, this.id));
  }

  /** Made on first use, since many worlds never ask about an object. */
  get catalog() {
    const { epochMs, scenario } = this.world;
    const { size, objects } = scenario;
    return (this.#company.catalog ??= createCatalog({ seed: this.seed, size, epochMs, objects }));
  }

  audit(write: Pick<AuditEntry, 'action' | 'target' | 'detail'>) {
    const { world, person } = this;
    const id = `audit-${++companiesOf(world).audited}`;
    const actor = person.account.userName;
    this.auditLog.unshift({ id, time: world.clock.now(), actor, ...write });
    this.auditLog.splice(LIMITS.auditEntries);
  }

  /** Sends an event to the screens of everyone who may work for this company. */
  relay(event: Schemas['LiveEvent']) {
    return this.world.live.sendEach(({ person }) => {
      const theirs = customerOf(person, this.id);
      const about = theirs?.isHome ? event : { ...event, customer: this.id };
      return theirs && { type: 'relay', event: about };
    });
  }
}

/** State of an area's own, one for each company. It is made on first use, and a reset drops it. */
export const defineTenantState = <State>(create: (tenant: Tenant) => State) => defineState(create);

/** The person's own company. */
export const homeOf = (person: Person) =>
  new Tenant(person, person.account.companyId, person.account.companyName, person.world.seed);

/** A company that the person may work for: a customer, or their own. */
export function customerOf(person: Person, id: string): Tenant | undefined {
  if (id === person.account.companyId) return homeOf(person);
  const { account, seed } = person.world;
  const index = account.customers.findIndex((customer) => customer.id === id);
  const customer = account.customers[index];
  return customer && new Tenant(person, id, customer.name, seed + index + 1);
}
