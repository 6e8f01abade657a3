import type { LookupSource } from '#services/lookup/lookup-intake';
import type { Extraction, Refusal } from '@parapet/domain/indicators/extract';
import { LOOKUP_LIMITS } from '@parapet/domain/indicators/indicator';

/** Finds the indicators in a worker, so that the page stays responsive. */
export async function extract(source: LookupSource): Promise<Extraction | Refusal> {
  const isFile = typeof source !== 'string';
  if ((isFile ? source.size : source.length) > LOOKUP_LIMITS.bytes) return { refused: 'tooLarge' };
  // A folder, or a file that has gone since it was chosen, cannot be read.
  const text = isFile ? await source.text().catch(() => undefined) : source;
  if (text === undefined) return { refused: 'notText' };

  const worker = new Worker(new URL('./extract.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Extraction | Refusal>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Extraction | Refusal>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage({ text, isFile });
  }).finally(() => worker.terminate());
}
