import { openFile, type OpenFile } from '@parapet/logs/live/open-file';
import { continues, PRINT_BYTES, startingAs, type Cursor } from './cursors';

async function isStillInPlace(cursor: Cursor) {
  const file = await openFile(cursor.path).catch(() => undefined);
  try {
    return file?.stats.ino === cursor.inode && (await continues(file, cursor));
  } finally {
    await file?.close();
  }
}

/**
 * The cursor that a file takes up: its own, under any name, or that of the file which it was copied
 * or packed from, once that is truncated or gone. Until then it `isCopy`. A wrong "none" costs only
 * time, since events are known by their content.
 */
export async function findCursor(file: OpenFile, cursors: Iterable<Cursor>) {
  const isOwn = ({ inode }: Cursor) => inode === file.stats.ino;
  const alike = startingAs(await file.read(0, PRINT_BYTES), cursors).sort(
    (a, b) => Number(isOwn(b)) - Number(isOwn(a)) || b.mark.offset - a.mark.offset,
  );
  for (const cursor of alike) {
    const isFree = isOwn(cursor) || !(await isStillInPlace(cursor));
    if (isFree && (await continues(file, cursor))) return { cursor };
  }
  return { isCopy: alike.some((cursor) => !isOwn(cursor)) };
}
