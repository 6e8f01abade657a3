import type { Operation } from '@parapet/api-contract/operations';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Exchange } from './exchange';
import type { Extension, Handlers } from './handlers';
import { routeOperations } from './routes';

export interface Platform<Context, Extensions extends Extension> {
  /** The operations of any other extension answer 404. */
  extensions: readonly Extensions[];
  /** Gives what each handler gets besides the request, or throws the 401 or 403. */
  authorize: (operation: Operation, request: FastifyRequest) => Context;
  /** Names the user and the customer, to whom a retry key belongs. One user needs no name. */
  callerOf?: (context: Context) => string;
  handlers: NoInfer<Handlers<Context, Extensions>>;
}

/** Serves the contract from handlers, checking each request and each answer against it. */
export const serveContract = <Context extends object, Extensions extends Extension>(
  app: FastifyInstance,
  { extensions, authorize, callerOf = () => '', handlers }: Platform<Context, Extensions>,
) =>
  routeOperations(app, {
    open: (_, request, reply) => new Exchange(request, reply),
    authorize: (operation, { request }) => authorize(operation, request),
    callerOf,
    offers: (extension) => extensions.some((offered) => offered === extension),
    handlers,
  });
