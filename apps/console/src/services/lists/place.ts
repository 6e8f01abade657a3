/** The row that the user is at in a list. */
export interface Place {
  key: string;
  /** The rows of that page at the time, to tell which came next. */
  among: readonly string[];
  /** The row has taken over from one that left, and has not been looked at yet. */
  isHeir?: boolean;
}

/** The same row, or else the next one that is still there, or else the last. */
export function placeAmong(place: Place, keys: readonly string[]): Place | undefined {
  if (keys.includes(place.key)) return { ...place, among: keys };
  const index = place.among.indexOf(place.key);
  const isThere = (key: string) => keys.includes(key);
  const key =
    place.among.slice(index).find(isThere) ??
    // A row that has moved up from the next page.
    keys[place.among.filter(isThere).length] ??
    keys.at(-1);
  return key === undefined ? undefined : { key, among: keys, isHeir: true };
}

/** What `j` and `k` ask of a paged list. */
interface Walkable {
  current: () => { row: HTMLElement; isHeir?: boolean } | undefined;
  /** Turns the page if there is one, and calls back with its nearest row once that has come. */
  turn: (by: 1 | -1, arrive: (row: HTMLElement) => void) => void;
}

/** By the element around each list. */
export const walkableLists = new Map<HTMLElement, Walkable>();
