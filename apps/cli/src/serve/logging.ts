import { LogController, type FastifyInstance, type FastifyServerOptions } from 'fastify';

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

export function logRequests(app: FastifyInstance) {
  app.addHook('onResponse', async ({ method, url, headers, log }, reply) => {
    const call = {
      method,
      path: withoutQuery(url),
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      traceId: headers['x-trace-id'],
    };
    log.info(call, 'request');
  });
}
