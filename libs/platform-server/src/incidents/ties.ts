import type { Schemas } from '@parapet/api-contract';
import type { Clue, ClueKind } from './clues';
import { HOUR } from './hubs';

export type Link = Schemas['IncidentLink'];

/** How far apart two alerts may be, the strongest kind first. */
const WINDOWS: Record<ClueKind, number> = {
  record: Infinity,
  process: Infinity,
  session: 12 * HOUR,
  indicator: 24 * HOUR,
  user: HOUR,
  host: HOUR,
};
const STRENGTHS = Object.keys(WINDOWS);

const gapOf = ({ scene: a }: Clue, { scene: b }: Clue) => Math.max(0, a.from - b.to, b.from - a.to);

function linkOf(reason: Link['reason'], earlier: Clue, later: Clue): Link {
  const end = ({ scene: { alertId, eventId } }: Clue) => ({ alertId, eventId });
  return {
    reason,
    from: end(earlier),
    to: end(later),
    object: later.ref,
    logonId: reason === 'session' ? later.scene.logonId : undefined,
    gapMs: gapOf(earlier, later),
  };
}

function reasonOf({ kind, depth: one = 0 }: Clue, { depth: other = 0 }: Clue): Link['reason'] {
  if (kind !== 'process' || one + other === 0) return kind;
  return one === 0 || other === 0 ? 'ancestor' : 'commonAncestor';
}

/** Ties each holder of one clue to the nearest before it, so the work grows with their number. */
function chain(sharers: Clue[]) {
  const ties: { link: Link; rank: number }[] = [];
  let reach: Clue | undefined;
  let own: Clue | undefined;
  for (const clue of sharers.toSorted((a, b) => a.scene.from - b.scene.from)) {
    // The ancestor's own alert says more than a sibling's.
    for (const earlier of new Set([own, reach])) {
      if (!earlier || earlier.scene.alertId === clue.scene.alertId) continue;
      const link = linkOf(reasonOf(earlier, clue), earlier, clue);
      const generations = (earlier.depth ?? 0) + (clue.depth ?? 0);
      const rank = STRENGTHS.indexOf(clue.kind) * 100 + generations;
      if (link.gapMs <= WINDOWS[clue.kind]) ties.push({ link, rank });
    }
    if (!reach || clue.scene.to >= reach.scene.to) reach = clue;
    if (clue.depth === 0) own ??= clue;
  }
  return ties;
}

/** Every tie between the holders of the same clues, the most telling first. */
export const tiesAmong = (sharers: Clue[][]) =>
  sharers
    .flatMap(chain)
    .sort((a, b) => a.rank - b.rank || a.link.gapMs - b.link.gapMs)
    .map(({ link }) => link);

/** For each stray on one host, a tie to the nearest other alert there; one with an actor if any. */
export function nearestOn(sharers: Clue[], isStray: (alertId: string) => boolean) {
  const strays = sharers.filter(({ scene }) => isStray(scene.alertId));
  const anchors = sharers.filter(({ scene }) => !isStray(scene.alertId));
  return strays.flatMap((stray) => {
    const nearestOf = (others: Clue[]) =>
      others.reduce<Clue | undefined>((best, other) => {
        const isCloser = gapOf(stray, other) < (best ? gapOf(stray, best) : WINDOWS.host + 1);
        return isCloser && other.scene.alertId !== stray.scene.alertId ? other : best;
      }, undefined);
    const anchor = nearestOf(anchors);
    const nearest = anchor ?? nearestOf(strays);
    return nearest ? { link: linkOf('nearest', nearest, stray), isAnchored: !!anchor } : [];
  });
}
