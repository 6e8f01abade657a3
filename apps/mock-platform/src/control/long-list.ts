import { HttpError } from '@parapet/platform-server/errors';
import { MORE_HEAP, MOST_LISTED_CHARS } from '../data/heap';

/** A full list of items this short is within the limit. */
const SHORT_CHARS = 30_000;

/** A list is sent as one text, so it must stay well below what the heap can merely hold. */
export function refuseLongList(what: string, kept: () => unknown[], added: unknown) {
  const chars = JSON.stringify(added).length;
  if (chars <= SHORT_CHARS || chars + JSON.stringify(kept()).length <= MOST_LISTED_CHARS) return;
  const problem = `This world's ${what} would be too long to list.`;
  throw new HttpError(429, 429, `${problem} Remove some or reset it, or ${MORE_HEAP}.`);
}
