import type { IncomingHttpHeaders } from 'node:http';
import { pipeline, Readable, Transform } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

/** A longer body passes through untouched, but is neither checked nor recorded. */
const BODY_LIMIT_BYTES = 10 * 2 ** 20;

interface Message<Headers> {
  headers: Headers;
  /** Missing when it was over the limit. */
  body?: string;
}

/** One call that went through the proxy, and its answer. */
export interface Exchange {
  startedAt: Date;
  durationMs: number;
  method: string;
  url: URL;
  request: Message<IncomingHttpHeaders>;
  response: Message<ReturnType<FastifyReply['getHeaders']>> & { status: number };
}

/** Passes a stream on and keeps a copy of it. */
class Tap extends Transform {
  #chunks: Buffer[] = [];
  #size = 0;

  override _transform(chunk: Buffer, _: string, done: (error: null, chunk: Buffer) => void) {
    this.#size += chunk.length;
    if (this.#size <= BODY_LIMIT_BYTES) this.#chunks.push(chunk);
    done(null, chunk);
  }

  get text() {
    return this.#size <= BODY_LIMIT_BYTES ? Buffer.concat(this.#chunks).toString() : undefined;
  }
}

// Fastify sees a stream's failure on the tap, which the pipeline destroys.
const tapped = (source: Readable) => pipeline(source, new Tap(), () => undefined);

/** Tells `listener` of each call after its answer has left, so that no caller waits for it. */
export function watchExchanges(
  app: FastifyInstance,
  upstream: string,
  listener: (exchange: Exchange) => void,
) {
  const sent = new WeakMap<FastifyRequest, Tap>();
  const received = new WeakMap<FastifyRequest, Tap>();

  app.addHook('preParsing', async (request, _, payload) => {
    if (request.headers.upgrade) return payload;
    // A compressed answer could not be read on its way through.
    request.raw.headers['accept-encoding'] = 'identity';
    const tap = tapped(payload);
    sent.set(request, tap);
    return tap;
  });

  app.addHook('onSend', async (request, _, payload) => {
    // The upstream's answers are streams; anything else is the proxy's own.
    if (!(payload instanceof Readable)) return payload;
    const tap = tapped(payload);
    received.set(request, tap);
    return tap;
  });

  app.addHook('onResponse', async (request, reply) => {
    const answer = received.get(request);
    if (!answer) return;
    listener({
      startedAt: new Date(Date.now() - reply.elapsedTime),
      durationMs: Math.round(reply.elapsedTime),
      method: request.method,
      url: new URL(request.url, upstream),
      request: { headers: request.headers, body: sent.get(request)?.text },
      response: { status: reply.statusCode, headers: reply.getHeaders(), body: answer.text },
    });
  });
}
