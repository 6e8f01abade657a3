import { randomUUID } from 'node:crypto';
import { REQUEST_TIMEOUT_MS } from '@parapet/api-contract';

const LARGEST_ANSWER_BYTES = 50_000_000;

export interface Target {
  /** The origin, and any path that a gateway puts in front of the contract's paths. */
  url: string;
  token?: string;
  headers?: [name: string, value: string][];
  timeoutMs?: number;
}

export interface Call {
  method: string;
  /** With its query. */
  path: string;
  body?: unknown;
}

export interface Answer {
  status: number;
  mediaType: string;
  text: string;
  location: string | null;
}

export type Exchange = { traceId: string } & ({ answer: Answer } | { lost: string });

async function readBody({ body }: Response) {
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      if (bytes > LARGEST_ANSWER_BYTES) throw new Error('the answer is larger than 50 MB');
      next.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(bounded)).text();
}

function whyLost(error: Error, timeoutMs: number) {
  if (error.name === 'TimeoutError') return `no answer within ${timeoutMs} ms`;
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  return message || (code ?? error.message);
}

export async function send(target: Target, { method, path, body }: Call): Promise<Exchange> {
  const { url, token, timeoutMs = REQUEST_TIMEOUT_MS } = target;
  const traceId = randomUUID().replaceAll('-', '');
  const headers = new Headers(target.headers);
  headers.set('x-trace-id', traceId);
  if (token) headers.set('x-session-token', token);
  if (body !== undefined) headers.set('content-type', 'application/json');
  try {
    const response = await fetch(url + path, {
      method,
      headers,
      body: JSON.stringify(body),
      // Following a redirect would hand the token to whichever host it names.
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const [mediaType = ''] = (response.headers.get('content-type') ?? '').split(';');
    const answer = {
      status: response.status,
      mediaType: mediaType.trim().toLowerCase(),
      text: await readBody(response),
      location: response.headers.get('location'),
    };
    return { traceId, answer };
  } catch (error) {
    return { traceId, lost: whyLost(error as Error, timeoutMs) };
  }
}
