import type { Schemas } from '@parapet/api-contract';
import { unpackProcessId } from './object-ids';
import type { Step } from './trail';

type Ref = Schemas['ObjectRef'];
/** What an event adds to the step that opens one of its objects. */
type Knowledge = Pick<Step, 'context' | 'launch'>;

const given = (values: Record<string, string | number | undefined>) =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );

/** From a line of a timeline: an address's connection, or the command line of what it started. */
export function knownFromEvent(event: Schemas['AlertEvent'], object: Ref): Knowledge {
  const { connection, commandLine, objects, time } = event;
  if (object.kind === 'ip' && connection?.address === object.id) {
    const { port, protocol, account } = connection;
    return { context: given({ port, protocol, account }) };
  }
  const started = objects.filter(
    ({ kind, id }) => kind === 'process' && unpackProcessId(id)?.eventTime === time,
  );
  const isStarted = started.length === 1 && started[0]?.id === object.id;
  return isStarted && commandLine && !commandLine.cut
    ? { launch: { commandLine: commandLine.value } }
    : {};
}

/** The same from a record's common fields. */
export function knownFromRecord(common: Schemas['EventField'][], { kind, id }: Ref): Knowledge {
  const field = (wanted: string) => common.find(({ name, cut }) => name === wanted && !cut)?.value;
  const side = ['destination', 'source'].find((each) => field(`${each}.ip`) === id);
  if (kind === 'ip' && side) {
    const [port, protocol, account] = [`${side}.port`, 'network.transport', 'user.name'].map(field);
    return { context: given({ port, protocol, account }) };
  }
  if (kind !== 'process' || unpackProcessId(id)?.pid !== Number(field('process.pid'))) return {};
  const [fullPath, commandLine] = ['process.executable', 'process.command_line'].map(field);
  return { launch: given({ fullPath, commandLine }) };
}
