import { checkTimezone } from '@parapet/logs/time';
import { messageOf } from '@parapet/logs/tally';
import { badRequest } from '@parapet/platform-server/errors';
import { header } from '@parapet/platform-server/request';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Receiver } from './receiver';

interface Options {
  receiver: Receiver;
  /** The name of the request's token, or throws the 401 or 403. */
  senderOf(request: FastifyRequest): string;
}

const RETRY_AFTER_SECONDS: Record<number, number | undefined> = { 429: 1, 503: 5 };
const SOURCE_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._@$-]{0,99}$/u;

function optionsOf(request: FastifyRequest) {
  const query = new URL(request.url, 'http://any').searchParams;
  const [source, timezone] = ['source', 'timezone'].map((name) => query.get(name)?.trim());
  if (source && !SOURCE_NAME.test(source))
    throw badRequest('"source" takes up to 100 letters, digits, spaces and ._@$- characters.');
  try {
    if (timezone) checkTimezone(timezone);
  } catch (error) {
    throw badRequest(messageOf(error));
  }
  return { source, timezone: timezone || undefined };
}

export async function ingestRoute(app: FastifyInstance, { receiver, senderOf }: Options) {
  // The body is read only once its sender is known, and whatever its type is said to be.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _payload, done) => done(null));
  app.addHook('onSend', async (_request, reply) => {
    const { statusCode } = reply;
    receiver.answers.set(statusCode, (receiver.answers.get(statusCode) ?? 0) + 1);
    const seconds = RETRY_AFTER_SECONDS[statusCode];
    if (seconds && !reply.hasHeader('retry-after')) reply.header('retry-after', seconds);
    if (statusCode === 401) reply.header('www-authenticate', 'Bearer');
  });
  app.post('/ingest', async (request) => {
    const token = senderOf(request);
    const { source, timezone } = optionsOf(request);
    const sender = source ? `${token}/${source}` : token;
    const retryKey = header(request, 'idempotency-key');
    return receiver.receive(request.raw, { sender, retryKey, timezone });
  });
}
