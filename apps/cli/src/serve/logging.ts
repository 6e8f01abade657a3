import {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyServerOptions,
} from 'fastify';

// A query can hold a sign-in ticket, or what an analyst searched for.
const withoutQuery = (url: string) => url.split('?', 1)[0];

/** One JSON object a line. No header, query or body is ever among its fields. */
export const logOptions = {
  logController: new LogController({ disableRequestLogging: true }),
  logger: {
    formatters: { level: (level) => ({ level }) },
    serializers: {
      req: ({ method, url }) => ({ method, url: withoutQuery(url) }),
      err: ({ name, message, code }) => ({ type: name, message, code, stack: '' }),
    },
  },
} satisfies FastifyServerOptions;

/** 0 for a call that got no whole answer, and 101 for a socket, once it has closed. */
function statusOf({ raw, request }: FastifyReply) {
  if (raw.writableFinished) return raw.statusCode;
  return request.headers.upgrade ? 101 : 0;
}

export function logRequests(app: FastifyInstance) {
  app.addHook('onRequest', async ({ method, url, headers, log }, reply) => {
    const startedAt = performance.now();
    reply.raw.once('close', () => {
      const call = {
        method,
        path: withoutQuery(url),
        status: statusOf(reply),
        ms: Math.round(performance.now() - startedAt),
        traceId: headers['x-trace-id'],
      };
      log.info(call, 'request');
    });
  });
}
