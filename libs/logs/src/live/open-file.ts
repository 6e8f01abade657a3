import { open } from 'node:fs/promises';
import { gzipContent } from '../sources/gzip';
import { Pending } from '../sources/pending';
import { recognise } from '../sources/recognise';
import { Allowance, BLOCK_BYTES } from '../sources/source';

export type OpenFile = Awaited<ReturnType<typeof openFile>>;

async function* between(blocks: AsyncIterable<Buffer>, from: number, to: number) {
  let at = 0;
  for await (const block of blocks) {
    if (at + block.length > from) yield block.subarray(Math.max(0, from - at), to - at);
    if ((at += block.length) >= to) return;
  }
}

/**
 * A file as long as it is now, unpacked if it is gzipped. It stays the same file whatever is
 * renamed meanwhile. The caller closes it.
 */
export async function openFile(path: string) {
  const handle = await open(path);
  const stats = await handle.stat();

  async function* onDisk(from = 0, to = Infinity) {
    for (let at = from, end = Math.min(to, stats.size); at < end;) {
      const block = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, end - at));
      const { bytesRead } = await handle.read(block, 0, block.length, at);
      if (bytesRead === 0) return;
      at += bytesRead;
      yield block.subarray(0, bytesRead);
    }
  }

  async function gather(blocks: AsyncIterable<Buffer>) {
    const pending = new Pending(blocks);
    await pending.fill(Infinity);
    return pending.bytes;
  }

  const isPacked = (await gather(onDisk(0, 2))).toString('latin1') === '\x1f\x8b';
  const source = { path, weight: stats.size, depth: 0, writtenAt: stats.mtimeMs };
  const unpacked = gzipContent({
    ...source,
    allowance: new Allowance(stats.size),
    open: () => onDisk(),
  });
  const blocks = (from: number, to = Infinity) =>
    isPacked ? between(unpacked.open(), from, to) : onDisk(from, to);
  /** Shorter than asked where the content ends first. */
  const read = (from: number, to: number) => gather(blocks(from, to));

  return {
    path,
    stats,
    isPacked,
    blocks,
    read,
    /** What it holds. Unless it `isWhole`, a table is judged without its half-written row. */
    async recognise(isWhole: boolean) {
      const head = await read(0, BLOCK_BYTES);
      const judge = (bytes: Buffer) => recognise(bytes, head.length < BLOCK_BYTES, stats.mtimeMs);
      const content = judge(head);
      const isTable = content.kind === 'text' && content.format.format === 'csv';
      return isTable && !isWhole ? judge(head.subarray(0, head.lastIndexOf('\n') + 1)) : content;
    },
    close: () => handle.close(),
  };
}
