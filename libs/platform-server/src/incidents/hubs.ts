import type { Schemas } from '@parapet/api-contract';
import type { Estate } from './census';
import type { Clue } from './clues';

export const HOUR = 3_600_000;

/** With fewer machines, how many use a thing says nothing. */
const SMALL_ESTATE = 4;
/** A host that this many machines reach is a server, in a company of any size. */
const MANY = 8;

/** Says whether something that alerts share is so ordinary that sharing it shows nothing. */
export function hubOf(
  sharers: [Clue, ...Clue[]],
  { size, usages }: Estate,
): Schemas['IncidentHub'] | undefined {
  const [{ kind, key, ref: object, isBuiltIn }] = sharers;
  if (!object || kind === 'process') return undefined;
  if (isBuiltIn) return { object, reason: 'builtIn' };
  const usage = usages.get(key);
  if (!usage) return undefined;
  const machines = [...usage.machines].filter((machine) => machine !== object.id);
  const hub = (reason: Schemas['IncidentHub']['reason']) => ({
    object,
    reason,
    machines: machines.length,
  });
  const areMany = machines.length >= Math.min(MANY, Math.max(SMALL_ESTATE - 1, size / 2));

  if (kind === 'host') return areMany ? hub('server') : undefined;
  if (kind === 'user') {
    // One person's work shows on their own machine, and on a few servers.
    const isEverywhere = machines.length > Math.min(2 * MANY, Math.max(SMALL_ESTATE, size * 0.75));
    return isEverywhere ? hub('widespread') : undefined;
  }
  if (size < SMALL_ESTATE) {
    const firstAlert = sharers.reduce((first, { scene }) => Math.min(first, scene.from), Infinity);
    return usage.firstSeen < firstAlert - HOUR ? { object, reason: 'established' } : undefined;
  }
  // In an outbreak many machines use an indicator, but then they have alerts that name it.
  const alerted = new Set(sharers.map(({ scene }) => (scene.host ?? scene.source)?.ref.id));
  const others = machines.filter((machine) => !alerted.has(machine));
  return others.length > 2 || machines.length >= Math.max(3, size / 2)
    ? hub('widespread')
    : undefined;
}

/**
 * Everything descends from a desktop or a service manager. A process joins alerts only if it is
 * young, its own start raised an alert, or its program is rare.
 */
export function tellingProcesses(clues: Clue[], isRare: (path: string) => boolean) {
  const ageOf = ({ scene, relative }: Clue) => scene.from - (relative?.startedAt ?? -Infinity);
  const alertedAtStart = new Set(
    clues.filter((clue) => clue.depth === 0 && ageOf(clue) <= 5000).map(({ key }) => key),
  );
  return (clue: Clue) =>
    ageOf(clue) <= HOUR || alertedAtStart.has(clue.key) || isRare(clue.relative?.path ?? '');
}
