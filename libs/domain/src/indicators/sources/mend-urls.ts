import { LOOKUP_LIMITS } from '../indicator';
import type { Mark } from './delimiter';

/** Whether the mark between two cells is part of a URL whose writer did not quote the cell. */
function continuesUrl(before: string, mark: Mark, cell: string, hasSpareCells: boolean) {
  if (before.length > 2 * LOOKUP_LIMITS.valueLength) return false;
  const at = before.lastIndexOf('://');
  if (at < 0 || /[\s"<>]/.test(before.slice(at)) || mark === '\t' || mark === '|') return false;
  const isQuoted = /["<]\w+$/.test(before.slice(Math.max(0, at - 6), at));
  const joint = `${before.slice(-30)}${mark}${cell.slice(0, 41)}`;
  const isCoordinates = /[@=]-?\d+\.\d+,-?\d+\.\d+(?![.\d])/.test(joint.slice(0, 40));
  const isOwn =
    mark === ','
      ? /\d$/.test(before) && /^-?\d/.test(cell)
      : before.endsWith('__') || /^[\w.-]{1,40}=/.test(cell);
  return isQuoted || (isOwn && (hasSpareCells || (isCoordinates && !/,/.test(before.slice(at)))));
}

/** Joins the cells that were one URL. `width` is how many cells a row should have. */
export function mendUrls(cells: string[], mark: Mark, width: number) {
  const mended: string[] = [];
  cells.forEach((cell, index) => {
    const before = mended.at(-1);
    const hasSpareCells = mended.length + cells.length - index > width;
    if (before && continuesUrl(before, mark, cell, hasSpareCells)) {
      mended[mended.length - 1] = `${before}${mark}${cell}`;
    } else mended.push(cell);
  });
  return mended;
}
