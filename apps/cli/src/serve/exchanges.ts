import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { REQUEST_TIMEOUT_MS } from '@parapet/api-contract/client';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Tap, tapped } from './tap';

interface Message<Headers> {
  headers: Headers;
  /** Missing when it was over the limit, or did not come whole. */
  body?: string;
}

/** One call that went through the proxy, and its answer. */
export interface Exchange {
  startedAt: Date;
  durationMs: number;
  method: string;
  url: URL;
  request: Message<IncomingHttpHeaders>;
  /** Its status is 0 when the caller got no whole answer. */
  response: Message<Partial<ReturnType<FastifyReply['getHeaders']>>> & { status: number };
  /** False too when the proxy had to answer in the platform's place. */
  platformAnswered: boolean;
  /** What the platform did, when the status is 0. `none` means that the caller just left. */
  fault?: 'drop' | 'hang' | 'none';
}

/** For a call that hung, it may give a function to call if the platform answers in time after all. */
type Listener = (exchange: Exchange) => (() => void) | undefined;

interface Call {
  sent?: Tap;
  /** The platform's answers are streams, and the proxy's own are text. */
  answer?: Tap | string;
  onLateAnswer?: () => void;
}

function bodyOf({ headers }: FastifyRequest, sent?: Tap) {
  const declared = headers['content-length'];
  return declared === undefined || Number(declared) === sent?.size ? sent?.text : undefined;
}

function endOf(reply: FastifyReply, { answer }: Call) {
  const isOwn = !(answer instanceof Tap);
  if (reply.raw.writableFinished) {
    const body = isOwn ? answer : answer.text;
    const response = { status: reply.statusCode, headers: reply.getHeaders(), body };
    return { response, platformAnswered: !isOwn };
  }
  const fault: Exchange['fault'] = isOwn ? 'hang' : answer.errored ? 'drop' : 'none';
  return { response: { status: 0, headers: {} }, platformAnswered: false, fault };
}

/**
 * Tells `listener` of each call once it is over, so that no caller waits for it. Gives the function
 * to call when the platform begins an answer.
 */
export function watchExchanges(app: FastifyInstance, upstream: string, listener: Listener) {
  const calls = new WeakMap<object, Call>();

  app.addHook('preParsing', async (request, reply, payload) => {
    if (request.headers.upgrade) return payload;
    // A compressed answer could not be read on its way through.
    request.raw.headers['accept-encoding'] = 'identity';
    const call: Call = { sent: tapped(payload) };
    calls.set(request.raw, call);
    const startedAt = new Date();
    const elapsedMs = () => Date.now() - startedAt.getTime();

    reply.raw.once('close', () => {
      const retract = listener({
        startedAt,
        durationMs: elapsedMs(),
        method: request.method,
        url: new URL(request.url, upstream),
        request: { headers: request.headers, body: bodyOf(request, call.sent) },
        ...endOf(reply, call),
      });
      call.onLateAnswer = () => elapsedMs() < REQUEST_TIMEOUT_MS && retract?.();
    });
    return call.sent;
  });

  app.addHook('onSend', async (request, _, payload) => {
    const call = calls.get(request.raw);
    if (!call) return payload;
    return (call.answer = payload instanceof Readable ? tapped(payload) : String(payload ?? ''));
  });

  return (request: { raw: object }) => calls.get(request.raw)?.onLateAnswer?.();
}
