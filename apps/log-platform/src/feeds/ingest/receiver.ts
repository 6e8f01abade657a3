import { hash, randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { cutSent } from '@parapet/logs/live/sent-text';
import { messageOf } from '@parapet/logs/tally';
import { badRequest, HttpError } from '@parapet/platform-server/errors';
import { Mutex } from 'async-mutex';
import type { Sql } from '../../workspace/sql';
import type { Delivery } from '../delivery';
import type { Intake } from '../intake';
import { MOST_BODY_BYTES, readSent, unpack } from './read-body';
import { SenderSources } from './sender-sources';

/** Of the requests that have not been answered yet. */
const MOST_HELD_BYTES = 2 * MOST_BODY_BYTES;
const MOST_HELD_REQUESTS = 512;
/** Past this, a sender would sooner time out and send again than get its answer. */
const MOST_DELAY_MS = 5000;

export interface Sending {
  sender: string;
  retryKey?: string;
  timezone?: string;
}

const busy = () =>
  new HttpError(429, 429, 'Events are coming faster than they can be stored. Send these again.');

/** Takes the events that shippers send. */
export class Receiver {
  /** Since this process started, by the status of the answer. */
  readonly answers = new Map<number, number>();
  readonly held = { requests: 0, bytes: 0 };
  readonly #sources: SenderSources;
  // A small body can unpack to a large one, which counts only once it is known.
  readonly #unpacking = new Mutex();

  constructor(
    sql: Sql,
    private readonly intake: Intake,
  ) {
    this.#sources = new SenderSources(sql);
  }

  async receive(message: IncomingMessage, sending: Sending) {
    if (this.held.requests >= MOST_HELD_REQUESTS || this.intake.delayMs > MOST_DELAY_MS)
      throw busy();
    let taken = 0;
    const take = (bytes: number) => {
      if (this.held.bytes + bytes > MOST_HELD_BYTES) throw busy();
      this.held.bytes += bytes;
      taken += bytes;
    };
    this.held.requests += 1;
    try {
      const sent = await readSent(message, take);
      const body = await this.#unpacking.runExclusive(async () => {
        const unpacked = await unpack(sent);
        take(unpacked.length - sent.length);
        return unpacked;
      });
      return await this.#store(body, sending);
    } finally {
      this.held.requests -= 1;
      this.held.bytes -= taken;
    }
  }

  async #store(body: Buffer, { sender, retryKey, timezone }: Sending) {
    const now = Date.now();
    const sha256 = hash('sha256', body);
    const { batches = [], problem } = await cutSent(body, now, timezone);
    const delivery: Omit<Delivery, 'source'> = {
      batches,
      timezone,
      // The key is in the events' identity, so a resend is known for as long as they are kept.
      request: {
        name: `request ${sha256.slice(0, 12)}`,
        salt: retryKey ? JSON.stringify([sender, retryKey]) : randomUUID(),
      },
      feed: { name: sender, kind: 'ingest', heardAt: now },
      problem: problem && `The body was refused. ${problem}`,
    };
    const receipt = await this.#sources
      .of(sender, now)
      .then((source) => this.intake.deliver({ ...delivery, source }))
      .catch((error: unknown) => {
        if (error instanceof HttpError && error.status === 400) throw error;
        throw new HttpError(503, 503, `Nothing was stored. Send it again. ${messageOf(error)}`);
      });
    if (problem) throw badRequest(`The body is not JSON lines, an array or a log. ${problem}`);
    return { ...receipt, sha256 };
  }
}
