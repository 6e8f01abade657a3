import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { badRequest } from '../errors';

/**
 * Makes every body in this scope text, and then what `read` makes of it. Until it is whole it
 * waits as bytes, off the heap, which many slow senders would otherwise fill.
 */
export function readBodiesAsText(
  app: FastifyInstance,
  { bodyLimit, read = (text) => text }: { bodyLimit: number; read?: (text: string) => unknown },
) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit }, (_, bytes: Buffer, done) => {
    let body: unknown;
    try {
      if (!isUtf8(bytes)) throw badRequest('The body is not UTF-8.');
      body = read(bytes.toString());
    } catch (error) {
      return done(error as Error);
    }
    done(null, body);
  });
}
