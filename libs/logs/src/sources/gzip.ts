import { createGunzip } from 'node:zlib';
import type { Source } from './source';

/** Deflate grows a thousandfold at most, so this bounds what is held at once. */
const SLICE_BYTES = 16 * 1024;

/** Fed by hand, because a piped stream that fails drops the output that it still holds. */
async function* gunzip(blocks: AsyncIterable<Buffer>) {
  const output: Buffer[] = [];
  let failure: NodeJS.ErrnoException | undefined;
  let wake = () => {};
  const stream = createGunzip({ chunkSize: 64 * 1024 })
    .on('data', (block: Buffer) => output.push(block))
    .on('error', (error) => (failure = error))
    .on('end', () => stream.destroy())
    .on('close', () => wake());
  const settle = (act: () => void) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      if (stream.closed) resolve();
      else if (!stream.destroyed) act();
    });

  try {
    for await (const block of blocks) {
      for (let at = 0; at < block.length && !stream.destroyed; at += SLICE_BYTES) {
        await settle(() => stream.write(block.subarray(at, at + SLICE_BYTES), () => wake()));
        yield* output.splice(0);
      }
      if (stream.destroyed) break;
    }
    while (!stream.closed) await settle(() => stream.end());
    yield* output;
  } finally {
    stream.destroy();
  }
  if (failure?.code === 'Z_BUF_ERROR') throw new Error('the gzip data is cut short');
  if (failure) throw new Error(`the gzip data is damaged (${failure.message})`);
}

export const gzipContent = (source: Source): Source => ({
  ...source,
  depth: source.depth + 1,
  open: source.allowance.meter((onProgress) => gunzip(source.open(onProgress))),
});
