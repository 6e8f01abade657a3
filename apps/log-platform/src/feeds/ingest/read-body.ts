import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { megabytes } from '@parapet/logs/limits';
import { messageOf } from '@parapet/logs/tally';
import { badRequest, HttpError } from '@parapet/platform-server/errors';

/** Both as sent and unpacked. */
export const MOST_BODY_BYTES = 32 * 2 ** 20;
/** A sender that stalls must not keep the room that it has taken. */
const STALL_MS = 30_000;

const tooLarge = () =>
  new HttpError(
    413,
    413,
    `A request may hold ${megabytes(MOST_BODY_BYTES)}. Send smaller batches.`,
  );

/** The bytes as they were sent. `take` is told of each part, and may refuse it by throwing. */
export async function readSent(message: IncomingMessage, take: (bytes: number) => void) {
  const { 'content-encoding': encoding = '', 'content-length': announced } = message.headers;
  if (!/^(?:(?:x-)?gzip|identity|)$/i.test(encoding.trim())) {
    const problem = `Content-Encoding ${JSON.stringify(encoding)} is not read. Use gzip, or none.`;
    throw new HttpError(415, 415, problem);
  }
  if (Number(announced) > MOST_BODY_BYTES) throw tooLarge();
  // At once where it is known, so that later requests cannot crowd out one that is nearly there.
  if (announced) take(Number(announced));
  const chunks: Buffer[] = [];
  let length = 0;
  const stall = setTimeout(() => message.destroy(), STALL_MS);
  try {
    // Ending the connection would lose the reason for a refusal.
    for await (const chunk of message.iterator({ destroyOnReturn: false })) {
      stall.refresh();
      if ((length += (chunk as Buffer).length) > MOST_BODY_BYTES) throw tooLarge();
      if (!announced) take((chunk as Buffer).length);
      chunks.push(chunk as Buffer);
    }
  } catch (error) {
    throw error instanceof HttpError ? error : badRequest('The body was cut short.');
  } finally {
    clearTimeout(stall);
    message.resume();
  }
  return Buffer.concat(chunks, length);
}

/** By the content, as for files, whatever the header says. */
export async function unpack(sent: Buffer) {
  if (sent.toString('latin1', 0, 2) !== '\x1f\x8b') return sent;
  try {
    return await promisify(gunzip)(sent, { maxOutputLength: MOST_BODY_BYTES, chunkSize: 2 ** 20 });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge();
    throw badRequest(`The gzip data is damaged or cut short (${messageOf(error)}).`);
  }
}
