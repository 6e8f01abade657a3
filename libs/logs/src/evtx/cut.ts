import type { EvtxBatch } from '../batch';
import { Pending } from '../sources/pending';
import { counted } from '../tally';
import { hasSignature, readFileHeader } from './file-header';
import { CHUNK_BYTES, CHUNK_SIGNATURE, FILE_HEADER_BYTES } from './layout';

/** EVTX is dense: this makes as many events as 1 MB of text, and more would outgrow the CPU's cache. */
const BATCH_BYTES = 4 * CHUNK_BYTES;

/** Takes every chunk that the file holds, whatever its header counts. */
export async function* cutEvtx(blocks: AsyncIterable<Buffer>): AsyncGenerator<EvtxBatch> {
  const pending = new Pending(blocks);
  try {
    const hasHeader = await pending.fill(FILE_HEADER_BYTES);
    const { chunks: expected, dirty } = readFileHeader(pending.bytes);
    // A chunk carved from a disk has no file header.
    if (!hasSignature(pending.bytes, CHUNK_SIGNATURE)) pending.take(FILE_HEADER_BYTES);

    let chunks = 0;
    let chunksInUse = expected;
    const take = (length: number) => {
      const firstChunk = chunks;
      const firstUnused = chunksInUse + 1;
      for (let at = 0; at < length; at += CHUNK_BYTES) {
        chunks++;
        if (hasSignature(pending.bytes, CHUNK_SIGNATURE, at))
          chunksInUse = Math.max(chunksInUse, chunks);
      }
      // Only now does it show that what the last batches took for unused room was not.
      const missed = chunksInUse > firstChunk ? Math.max(0, firstChunk + 1 - firstUnused) : 0;
      const problems = missed
        ? [
            `From chunk ${firstUnused}, ${counted(missed, 'chunk')} had no header: records are lost.`,
          ]
        : [];
      const bytes = pending.take(length);
      return {
        format: 'evtx' as const,
        bytes,
        firstChunk,
        chunksInUse,
        dirty,
        problems,
        rejected: missed,
      };
    };
    while (await pending.fill(BATCH_BYTES)) yield take(BATCH_BYTES);

    const last = take(pending.bytes.length);
    const { problems } = last;
    if (pending.failure)
      problems.push(`Nothing after chunk ${chunks} was read: ${pending.failure}.`);
    if (!hasHeader) problems.push('The file is cut short in its header, before any record.');
    else if (chunks < expected) {
      const lost = `the records of ${counted(expected - chunks, 'chunk')} are lost`;
      problems.push(`The file is cut short after chunk ${chunks} of ${expected}: ${lost}.`);
    }
    yield last;
  } finally {
    await pending.close();
  }
}
