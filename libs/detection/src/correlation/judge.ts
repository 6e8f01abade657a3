import { meets, type Correlation } from './correlation';
import { measureOf } from './measures';
import type { Citation, Occurrence } from './occurrence';
import { inChains } from './ordered';

/** A later event could still undo such a condition, so only a closed window can meet it. */
const waitsForClose = ({ type, condition }: Correlation) =>
  type === 'value_avg' ||
  type === 'value_percentile' ||
  [condition.lt, condition.lte, condition.eq, condition.neq].some((bound) => bound !== undefined);

/** Slides a window so that it ends at each time in turn. */
function inWindows(correlation: Correlation, inTime: Occurrence[], now: number) {
  const { timespanMs, condition } = correlation;
  const waits = waitsForClose(correlation);
  const window = measureOf(correlation);
  const held: (Omit<Citation, 'leads'> | undefined)[] = [];
  let due: number | undefined;
  let first = 0;
  const timeOf = (index: number) => inTime[index]?.at ?? Infinity;

  for (const [last, occurrence] of inTime.entries()) {
    window.add(occurrence);
    if (timeOf(last + 1) === occurrence.at) continue;
    while (timeOf(first) < occurrence.at - timespanMs) window.remove(inTime[first++] as Occurrence);
    const closes = timeOf(first) + timespanMs;
    // Only the fullest windows are judged, or the start of every burst would be "fewer than".
    if (waits && timeOf(last + 1) <= closes) continue;
    const measure = window.read();
    if (measure === undefined || !meets(condition, measure)) continue;
    if (waits && closes >= now) {
      due = closes + 1;
      break;
    }
    const at = waits ? closes : occurrence.at;
    for (let index = Math.max(first, held.length); index <= last; index++) {
      held[index] = { at, measure };
    }
  }
  return { held, due };
}

/** What is said of an occurrence depends only on those this many timespans before and after it. */
export const REACH = { before: 2, after: 1 };

/**
 * Judges the occurrences of one group, given in any order, and gives those that it cites in order
 * of time. `due` is when a window that meets the condition, but is still open `now`, will be closed.
 */
export function judge<Each extends Occurrence>(
  correlation: Correlation,
  occurrences: Each[],
  now: number,
): { cited: Map<Each, Citation>; due?: number } {
  const inTime = occurrences.toSorted(
    (a, b) =>
      a.at - b.at || (a.event < b.event ? -1 : Number(a.event > b.event)) || a.step - b.step,
  );
  const { held, due } =
    correlation.type === 'temporal_ordered'
      ? { held: inChains(correlation, inTime), due: undefined }
      : inWindows(correlation, inTime, now);

  const cited = new Map<Each, Citation>();
  let [previous, leader] = [-Infinity, ''];
  for (const [index, occurrence] of inTime.entries()) {
    const citation = held[index];
    if (!citation) continue;
    if (occurrence.at > previous) {
      leader = occurrence.at - previous > correlation.timespanMs ? occurrence.event : '';
    }
    cited.set(occurrence, { ...citation, leads: occurrence.event === leader });
    previous = occurrence.at;
  }
  return { cited, due };
}
