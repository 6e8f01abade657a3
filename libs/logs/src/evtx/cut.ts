import { BATCH_BYTES, type EvtxBatch } from '../batch';
import { Pending } from '../sources/pending';
import { counted } from '../tally';
import { chunksInUse, hasSignature } from './file-header';
import { CHUNK_BYTES, CHUNK_SIGNATURE, FILE_HEADER_BYTES } from './layout';

/** Takes every chunk that the file holds, whatever its header counts. */
export async function* cutEvtx(blocks: AsyncIterable<Buffer>): AsyncGenerator<EvtxBatch> {
  const pending = new Pending(blocks);
  try {
    const hasHeader = await pending.fill(FILE_HEADER_BYTES);
    const expected = chunksInUse(pending.bytes);
    // A chunk carved from a disk has no file header.
    if (!hasSignature(pending.bytes, CHUNK_SIGNATURE)) pending.take(FILE_HEADER_BYTES);

    let chunks = 0;
    const take = (length: number): EvtxBatch => {
      const firstChunk = chunks;
      chunks += Math.ceil(length / CHUNK_BYTES);
      return { format: 'evtx', bytes: pending.take(length), firstChunk, chunksInUse: expected };
    };
    while (await pending.fill(BATCH_BYTES)) yield take(BATCH_BYTES);

    const last = take(pending.bytes.length);
    const problems = [];
    if (pending.failure)
      problems.push(`Nothing after chunk ${chunks} was read: ${pending.failure}.`);
    if (!hasHeader) problems.push('The file is cut short in its header, before any record.');
    else if (chunks < expected) {
      const lost = `the records of ${counted(expected - chunks, 'chunk')} are lost`;
      problems.push(`The file is cut short after chunk ${chunks} of ${expected}: ${lost}.`);
    }
    yield { ...last, problems };
  } finally {
    await pending.close();
  }
}
