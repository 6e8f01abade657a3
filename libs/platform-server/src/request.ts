import type { FastifyInstance, FastifyRequest } from 'fastify';

const BEHIND_PROXY = 'behindProxy';

export const header = (request: FastifyRequest, name: string) => request.headers[name]?.toString();

/** Such as `GET /ui/uic/v3/menu`. */
export const callName = ({ method, url }: FastifyRequest) => `${method} ${url.split('?', 1)[0]}`;

export const trustForwardedHost = (app: FastifyInstance) => app.decorate(BEHIND_PROXY, true);

/** Where the browser reached us, which a proxy in between passes on. */
export function publicHost(request: FastifyRequest) {
  const trusted = request.server.hasDecorator(BEHIND_PROXY);
  return (trusted ? header(request, 'x-forwarded-host') : undefined) ?? request.headers.host ?? '';
}
