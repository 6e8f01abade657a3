import type { Schemas } from '@parapet/api-contract';
import { valueText } from '../../events/event-lines';
import { readEvents, type StoredEvent } from '../../events/stored-event';
import { castsOf } from '../cast';
import { hostRef } from '../hosts/host';
import type { Logs } from '../subject';
import type { Process } from './processes';

type Level = NonNullable<Schemas['ProcessProfile']['integrityLevel']>;

/** Sysmon gives the word, and Security the SID of the mandatory label. */
const LEVELS: [Level, string][] = [
  ['untrusted', 'S-1-16-0'],
  ['low', 'S-1-16-4096'],
  ['medium', 'S-1-16-8192'],
  ['high', 'S-1-16-12288'],
  ['system', 'S-1-16-16384'],
];

const levelOf = ({ fields }: StoredEvent) =>
  LEVELS.find(
    ([word, sid]) =>
      valueText(fields.IntegrityLevel).toLowerCase() === word || fields.MandatoryLabel === sid,
  )?.[0];

/** From its launch, or else from the first event that shows it acting. */
export async function profileOf(logs: Logs, process: Process): Promise<Schemas['ProcessProfile']> {
  const { life, ref, host, pid, path, commandLine } = process;
  const isLaunched = life.launches.length > 0;
  const acting = life.spans.filter(({ role }) => role === 'process');
  const events = await readEvents(
    logs.db,
    (isLaunched ? life.launches : acting.slice(0, 1)).map(({ firstSeen, key }) => ({
      ts: firstSeen,
      key,
    })),
  );
  const casts = await castsOf(logs, events);
  const [first] = casts;
  return {
    pid: Number(pid),
    name: ref.name,
    fullPath: path,
    commandLine,
    integrityLevel: events.map(levelOf).find(Boolean),
    eventTime: isLaunched ? life.start : undefined,
    host: logs.hosts.idOf(host) ? hostRef(host) : undefined,
    // Of later events, only Sysmon's name the process's own account.
    user: isLaunched || life.guid ? first?.user?.ref : undefined,
    file: first?.image?.ref,
    parent: casts.find(({ parent }) => parent)?.parent?.ref,
  };
}
