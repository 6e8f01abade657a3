import type { OperationId, operations } from '@parapet/api-contract';
import type { Handler } from '@parapet/platform-server/api/handlers';
import type { Tenant } from '../world/tenant';
import type { Person, Session, World } from '../world/world';

export interface Context<Id extends OperationId> {
  world: World;
  /** Who calls. */
  person: Person;
  /** The target customer, or the user's own company. */
  tenant: Tenant;
  /** An operation that never answers 401 needs no session. */
  session: 401 extends keyof operations[Id]['responses'] ? Session : undefined;
}

export type Handlers = { [Id in OperationId]: Handler<Id, Context<Id>> };
export type HandlerGroup = Partial<Handlers>;
