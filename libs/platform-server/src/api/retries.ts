import type { Operation } from '@parapet/api-contract/operations';
import type { RequestParts } from '@parapet/api-contract/validators';
import { badRequest } from '../errors';
import { digestOf } from '../versions';

const KEY_REUSED = 400_422;
/** Of the answers kept, counting each as at least `ENTRY_SIZE`. */
const MOST_CHARACTERS = 8 * 2 ** 20;
const ENTRY_SIZE = 512;

interface Done {
  request: string;
  answer: string | undefined;
}

export const retryKeyOf = (headers: RequestParts['headers']) =>
  headers['idempotency-key'] as string | undefined;

export const keyReused = () =>
  badRequest('This Idempotency-Key was used for another request.', KEY_REUSED);

const sizeOf = ({ answer = '' }: Done) => ENTRY_SIZE + answer.length;

/** Does each write once, however often its key is sent. The oldest keys make room for new ones. */
export class Retries {
  readonly #done = new Map<string, Done>();
  readonly #running = new Map<string, Promise<unknown>>();
  #size = 0;

  /** A failure is not remembered, so its retry runs again. */
  async once(caller: string, operation: Operation, call: RequestParts, handle: () => unknown) {
    const key = digestOf([caller, retryKeyOf(call.headers)]);
    const body = operation.upload ? call.headers['content-length'] : call.body;
    const request = digestOf([operation.id, call.path, call.query, body]);
    while (this.#running.has(key)) await this.#running.get(key)?.catch(() => undefined);

    const done = this.#done.get(key);
    if (done && done.request !== request) throw keyReused();
    if (done) return done.answer && (JSON.parse(done.answer) as unknown);

    const running = Promise.resolve(handle());
    this.#running.set(key, running);
    try {
      const answer = await running;
      this.#keep(key, { request, answer: JSON.stringify(answer) });
      return answer;
    } finally {
      this.#running.delete(key);
    }
  }

  #keep(key: string, done: Done) {
    this.#size += sizeOf(done);
    for (const [oldKey, old] of this.#done) {
      if (this.#size <= MOST_CHARACTERS) break;
      this.#done.delete(oldKey);
      this.#size -= sizeOf(old);
    }
    this.#done.set(key, done);
  }
}
