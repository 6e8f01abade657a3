import type { LookupSource } from '#services/lookup/lookup-intake';
import type { Document } from '@parapet/domain/indicators/documents';
import type { Extraction, Refusal } from '@parapet/domain/indicators/collect';
import { LOOKUP_LIMITS } from '@parapet/domain/indicators/indicator';

// A folder, or a file that has gone since it was chosen, cannot be read.
const open = async (file: File): Promise<Document> => ({
  file: file.name,
  text: await file.text().catch(() => undefined),
});

/** Finds the indicators in a worker, so that the page stays responsive. */
export async function extract(source: LookupSource): Promise<Extraction | Refusal> {
  const isText = typeof source === 'string';
  const size = isText ? source.length : source.reduce((sum, file) => sum + file.size, 0);
  if (size > LOOKUP_LIMITS.bytes) return { refused: 'tooLarge' };
  const documents = isText ? [{ text: source }] : await Promise.all(source.map(open));

  const worker = new Worker(new URL('./extract.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Extraction | Refusal>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Extraction | Refusal>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(documents);
  }).finally(() => worker.terminate());
}
