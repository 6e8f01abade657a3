/** The most rows that the contract allows in one answer. */
const PAGE_LIMIT = 1_000;
const MOST_READINGS = 3;
const MOST_STEPS_BACK = 20;

export interface Progress {
  done: number;
  total: number;
}

export type ReadPage<Row> = (
  page: { offset: number; limit: number },
  signal: AbortSignal,
) => Promise<{ data?: { items: readonly Row[]; total: number } }>;

type RowKey<Row> = (row: Row) => string | number;

interface ReadOptions {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** Each page is asked to begin with the last row of the one before, which shows any shift. */
async function readOnce<Row>(readPage: ReadPage<Row>, rowKey: RowKey<Row>, options: ReadOptions) {
  const { signal, onProgress } = options;
  const rows = new Map<string | number, Row>();
  let expected: { total: number; firstKey?: string | number } | undefined;
  let hasChanged = false;

  for (let offset = 0, pageSize = 0, stepsBack = 0; ;) {
    const { data } = await readPage({ offset, limit: PAGE_LIMIT }, signal);
    signal.throwIfAborted();
    const { items = [], total = 0 } = data ?? {};
    const keys = items.map(rowKey);
    const [firstKey = ''] = keys;
    const overlaps = expected?.firstKey !== undefined;
    hasChanged ||= total !== (expected?.total ?? total);
    hasChanged ||= overlaps && firstKey !== expected?.firstKey;

    // Rows have left, and others have moved up into the part that was read.
    if (overlaps && offset > 0 && !rows.has(firstKey) && stepsBack++ < MOST_STEPS_BACK) {
      offset = Math.max(0, offset - pageSize + 1);
      continue;
    }
    for (const row of items) rows.set(rowKey(row), row);
    const done = Math.min(offset + items.length, total);
    onProgress({ done, total });
    if (done === total || items.length === 0) {
      return { rows: [...rows.values()], hasChanged: hasChanged || done < total };
    }
    pageSize = items.length;
    expected = { total, firstKey: pageSize > 1 ? keys.at(-1) : undefined };
    offset = pageSize > 1 ? done - 1 : done;
  }
}

/**
 * Reads a list to its end, and again if it changed on the way. Of one that never holds still, the
 * last reading has every row that kept its place in the order.
 */
export async function readAllPages<Row>(
  readPage: ReadPage<Row>,
  rowKey: RowKey<Row>,
  options: ReadOptions,
): Promise<{ rows: Row[]; hasChanged: boolean }> {
  for (let reading = 1; ; reading++) {
    const read = await readOnce(readPage, rowKey, options);
    if (!read.hasChanged || reading === MOST_READINGS) return read;
  }
}
