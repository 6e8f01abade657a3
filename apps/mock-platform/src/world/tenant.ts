import type { Schemas } from '@parapet/api-contract';
import { LIMITS } from '../data/limits';
import { createCatalog, type Catalog } from './catalog/catalog';
import { defineState, defineWorldState } from './state';
import type { World } from './world';

export interface AuditEntry {
  id: string;
  time: number;
  actor: string;
  action: string;
  target?: string;
  detail?: string;
}

const companiesOf = defineWorldState(() => ({ byId: new Map<string, Tenant>(), audited: 0 }));

/** One company's data: the user's own, or that of a provider's customer. */
export class Tenant {
  readonly state = new Map<unknown, unknown>();
  /** The writes really done, the newest first. */
  readonly auditLog: AuditEntry[] = [];
  #catalog?: Catalog;

  constructor(
    readonly world: World,
    readonly id: string,
    readonly name: string,
    readonly seed: number,
  ) {}

  get isHome() {
    return this.id === this.world.account.companyId;
  }

  /** Made on first use, since many worlds never ask about an object. */
  get catalog() {
    const { epochMs, scenario } = this.world;
    const { size, objects } = scenario;
    return (this.#catalog ??= createCatalog({ seed: this.seed, size, epochMs, objects }));
  }

  audit(write: Pick<AuditEntry, 'action' | 'target' | 'detail'>) {
    const { world } = this;
    const id = `audit-${++companiesOf(world).audited}`;
    this.auditLog.unshift({ id, time: world.clock.now(), actor: world.account.userName, ...write });
    this.auditLog.splice(LIMITS.auditEntries);
  }

  /** Sends an event to the screens that listen for it. */
  relay(event: Schemas['LiveEvent']) {
    const about = this.isHome ? event : { ...event, customer: this.id };
    return this.world.live.send({ type: 'relay', event: about });
  }
}

/** State of an area's own, one for each tenant. It is made on first use, and a reset drops it. */
export const defineTenantState = <State>(create: (tenant: Tenant) => State) => defineState(create);

function tenantOf(world: World, id: string, name: string, seed: number) {
  const { byId } = companiesOf(world);
  let tenant = byId.get(id);
  if (!tenant) byId.set(id, (tenant = new Tenant(world, id, name, seed)));
  return tenant;
}

/** The user's own company. */
export const homeOf = (world: World) =>
  tenantOf(world, world.account.companyId, world.account.companyName, world.seed);

/** A company that the user may work for: a customer, or their own. */
export function customerOf(world: World, id: string) {
  const { companyId, customers } = world.account;
  if (id === companyId) return homeOf(world);
  const index = customers.findIndex((customer) => customer.id === id);
  const customer = customers[index];
  return customer && tenantOf(world, id, customer.name, world.seed + index + 1);
}
