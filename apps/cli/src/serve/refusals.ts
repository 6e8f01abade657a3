import type { FastifyReply } from 'fastify';
import { answerUpstreamDown } from './upstream-down';

export const refuse = (reply: FastifyReply, code: number, message: string) =>
  reply.code(code).send({ error: { code, message } });

// It is refused encoded too, because a server behind may decode a path before it resolves it.
const CLIMBS = /(\/|\\|%2f|%5c)(\.|%2e){2}|(\.|%2e){2}(\/|\\|%2f|%5c)/i;

/** Gives the proxy's own failures the contract's shape. */
export function answerFailure(reply: FastifyReply, error: Error & { statusCode?: number }) {
  const { statusCode = 500, message } = error;
  if (statusCode >= 500) {
    // Such as an answer that broke off after its headers, which are already on the reply.
    reply.log.warn({ err: error }, 'response errored');
    return answerUpstreamDown(reply.removeHeader('content-encoding'), error);
  }
  const climbs = CLIMBS.test(reply.request.url.split('?', 1)[0] ?? '');
  refuse(reply, statusCode, climbs ? 'A path may not hold ".." next to a slash.' : message);
}
