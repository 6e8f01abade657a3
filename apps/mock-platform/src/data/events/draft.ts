import type { Entry, Kind, Seeded } from '../entries';
import type { Seed } from '../seed';
import type { Logged, LogRecord } from './record';

/** An event that no alert cites, before it has an id. */
export type Draft = Omit<Logged, 'id'>;

export const draft = (
  ago: number,
  record: LogRecord,
  description: string,
  ...objects: (Entry | undefined)[]
): Draft => ({
  ago,
  record,
  step: { description, objects: objects.flatMap((each) => each ?? []) },
});

export const allOf = <K extends Kind>(seed: Seed, kind: K) => seed.objects[kind] as Seeded<K>[];

/** The first object of a name, which is an incident's if one has it. */
export function named<K extends Kind>(seed: Seed, kind: K, name: string) {
  const entry = allOf(seed, kind).find((each) => each.name === name);
  if (!entry) throw new Error(`The sample data has no ${kind} named ${name}.`);
  return entry;
}

/** A process that is in the logs but is no object, as most of a real company's are never opened. */
export const passing = (
  host: Seeded<'host'>,
  file: Pick<Entry, 'name' | 'detail'>,
  pid: number,
) => ({ facts: { host, file, pid, user: host.facts.user, commandLine: file.name } });

export const EXPLORER = { name: 'explorer.exe', detail: 'C:\\Windows' };
