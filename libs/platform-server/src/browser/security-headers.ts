import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** Puts the strict policy on the pages that are then registered in this plugin's scope. */
export async function securePages(app: FastifyInstance, allowOrigins: string[]) {
  const self = "'self'";
  const sockets = allowOrigins.map((origin) => origin.replace(/^http/, 'ws'));
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [self],
        scriptSrc: [self],
        styleSrc: [self, "'unsafe-inline'"],
        imgSrc: [self, 'data:', 'blob:', ...allowOrigins],
        fontSrc: [self, 'data:'],
        connectSrc: [self, ...allowOrigins, ...sockets],
        frameSrc: [self, ...allowOrigins],
        frameAncestors: [self],
        formAction: [self],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
      },
    },
    // Whoever ends TLS decides this.
    strictTransportSecurity: false,
    // These two draw warnings on plain HTTP, and the first cuts off windows that the console opens.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // With no referrer at all, a form's Origin header is "null".
    referrerPolicy: { policy: 'same-origin' },
  });
}
