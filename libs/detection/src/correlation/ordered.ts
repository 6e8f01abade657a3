import type { Correlation } from './correlation';
import type { Occurrence } from './occurrence';

/**
 * For each occurrence, the nearest time at which a chain of the steps before it can begin. Given
 * the occurrences and steps backwards, the nearest at which a chain of those after it can end.
 */
function chainEnds(inTime: Occurrence[], steps: number[], direction: 1 | -1) {
  const ends = new Map<Occurrence, number>();
  let earlier: Occurrence[] | undefined;
  for (const step of steps) {
    const own = inTime.filter((each) => each.step === step);
    // An event cannot follow itself, so the best of another event is kept in reserve.
    let best: Occurrence[] = [];
    let next = 0;
    for (const occurrence of own) {
      for (; earlier && next < earlier.length; next++) {
        const candidate = earlier[next] as Occurrence;
        if ((candidate.at - occurrence.at) * direction > 0) break;
        const [first, ...rest] = [candidate, ...best].sort(
          (a, b) => ((ends.get(b) ?? 0) - (ends.get(a) ?? 0)) * direction,
        ) as [Occurrence, ...Occurrence[]];
        best = [first, ...rest.filter(({ event }) => event !== first.event).slice(0, 1)];
      }
      const previous = best.find(({ event }) => event !== occurrence.event);
      const end = earlier ? previous && ends.get(previous) : occurrence.at;
      if (end !== undefined) ends.set(occurrence, end);
    }
    earlier = own.filter((each) => ends.has(each));
  }
  return ends;
}

/**
 * The occurrences that are part of a whole chain within the timespan, each with when its first
 * such chain ended. Equal times count as in order, since many logs have only whole seconds.
 */
export function inChains({ steps, timespanMs }: Correlation, inTime: Occurrence[]) {
  const order = steps.map((_, index) => index);
  const starts = chainEnds(inTime, order, 1);
  const ends = chainEnds(inTime.toReversed(), order.toReversed(), -1);
  return inTime.map((occurrence) => {
    const [start = -Infinity, end = Infinity] = [starts.get(occurrence), ends.get(occurrence)];
    return end - start <= timespanMs ? { at: end, measure: steps.length } : undefined;
  });
}
