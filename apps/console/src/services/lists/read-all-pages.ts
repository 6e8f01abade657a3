/** The most rows that the contract allows in one answer. */
const PAGE_LIMIT = 1_000;

export interface Progress {
  done: number;
  total: number;
}

export type ReadPage<Row> = (
  page: { offset: number; limit: number },
  signal: AbortSignal,
) => Promise<{ data?: { items: readonly Row[]; total: number } }>;

/** Reads a list to its end. A row that an arrival pushed onto the next page is kept once. */
export async function readAllPages<Row>(
  readPage: ReadPage<Row>,
  rowKey: (row: Row) => string | number,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (progress: Progress) => void },
): Promise<Row[]> {
  const rows = new Map<string | number, Row>();
  for (let offset = 0, total = 1; offset < total;) {
    const { data } = await readPage({ offset, limit: PAGE_LIMIT }, signal);
    signal.throwIfAborted();
    if (!data?.items.length) break;
    for (const row of data.items) rows.set(rowKey(row), row);
    offset += data.items.length;
    total = data.total;
    onProgress({ done: Math.min(offset, total), total });
  }
  return [...rows.values()];
}
