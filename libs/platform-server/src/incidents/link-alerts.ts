import { takeCensus, type Company } from './census';
import { cluesOf, indicatorKey, type Clue } from './clues';
import { Groups } from './groups';
import { hubOf, tellingProcesses } from './hubs';
import { routineAlerts, type Compared } from './routine';
import type { Scene } from './scene';
import { nearestOn, tiesAmong } from './ties';

/** A noisy rule can chain hosts and users without end, so those alone join no more than this. */
const MOST_BY_PLACE = 300;

/** The clues that more than one alert holds, each with its holders. */
function shared(clues: Clue[]) {
  const byKey = new Map<string, [Clue, ...Clue[]]>();
  for (const clue of clues) {
    if (!byKey.get(clue.key)?.push(clue)) byKey.set(clue.key, [clue]);
  }
  return [...byKey.values()].filter((all) =>
    all.some(({ scene }) => scene.alertId !== all[0].scene.alertId),
  );
}

/**
 * Alerts that name no actor, such as a cleared log, go with the nearest alert on their server.
 * Their group gets one such link, so a server never joins two groups that have actors.
 */
function placeStrays(groups: Groups, onServers: Clue[][], telling: Clue[]) {
  const acting = new Set(
    telling.filter(({ acts }) => acts).map(({ scene }) => groups.of(scene.alertId)),
  );
  const ties = onServers
    .flatMap((sharers) => nearestOn(sharers, (id) => !acting.has(groups.of(id))))
    .map((tie) => ({ ...tie, stray: groups.of(tie.link.to.alertId) }))
    .sort((a, b) => Number(b.isAnchored) - Number(a.isAnchored) || a.link.gapMs - b.link.gapMs);
  const placed = new Set<unknown>();
  for (const { link, stray } of ties) {
    if (!placed.has(stray) && groups.join(link, MOST_BY_PLACE)) placed.add(stray);
  }
}

/** A routine alert follows another with which it shares a record or a process, and leads nowhere. */
function placeRoutine(groups: Groups, shares: Clue[][], routine: ReadonlySet<string>) {
  const waiting = new Set(routine);
  const pairs = shares.flatMap((sharers) => {
    const leader = sharers.find(({ scene }) => !routine.has(scene.alertId));
    const followers = sharers.filter(({ scene }) => routine.has(scene.alertId));
    return leader ? followers.map((follower) => [leader, follower]) : [];
  });
  for (const link of tiesAmong(pairs)) {
    if (waiting.delete(link.from.alertId) || waiting.delete(link.to.alertId)) groups.join(link);
  }
}

/** Groups alerts by what their scenes share, and names what was too ordinary to count. */
export async function linkAlerts(alerts: Compared[], scenes: Scene[], company: Company) {
  const routine = routineAlerts(alerts);
  const all = scenes.flatMap(cluesOf);
  const clues = all.filter(({ scene }) => !routine.has(scene.alertId));
  const candidates = shared(clues.filter(({ kind }) => kind !== 'process'));
  const counted = candidates.map(([clue]) => clue).filter(({ kind }) => kind !== 'session');
  const estate = await takeCensus(counted, company);
  const judged = candidates.map((sharers) => ({ sharers, hub: hubOf(sharers, estate) }));
  const isHub = new Map(judged.map(({ sharers: [{ key }], hub }) => [key, hub !== undefined]));

  const isTelling = tellingProcesses(clues, (path) => {
    const name = path.split(/[\\/]/).at(-1) ?? '';
    return isHub.get(indicatorKey({ kind: 'file', id: name, name })) === false;
  });
  const telling = clues.filter((clue) =>
    clue.kind === 'process' ? isTelling(clue) : !clue.isBuiltIn && !isHub.get(clue.key),
  );

  const groups = new Groups();
  for (const link of tiesAmong(shared(telling))) {
    groups.join(link, ['host', 'user'].includes(link.reason) ? MOST_BY_PLACE : Infinity);
  }
  const onServers = judged
    .filter(({ hub }) => hub?.reason === 'server')
    .map(({ sharers }) => sharers.filter(({ key, scene }) => key === `host:${scene.host?.ref.id}`));
  placeStrays(groups, onServers, telling);
  const exact = all.filter((clue) => clue.kind === 'record' || (clue.relative && isTelling(clue)));
  placeRoutine(groups, shared(exact), routine);

  const hubs = judged.flatMap(({ hub, sharers }) => {
    const alertIds = new Set(sharers.map(({ scene }) => scene.alertId));
    return hub && sharers[0].kind !== 'session' ? { hub, alertIds } : [];
  });
  // Several rules on one record are one finding, and no incident yet.
  const incidents = groups.all.filter(({ links }) =>
    links.some(({ reason }) => reason !== 'record'),
  );
  return { groups: incidents, hubs, routine: routine.size };
}

export type Linked = Awaited<ReturnType<typeof linkAlerts>>;
