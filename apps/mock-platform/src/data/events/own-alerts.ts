import type { Schemas } from '@parapet/api-contract';
import type { AlertRecord, Entry, Kind } from '../entries';
import { sharedCache } from '../shared-cache';
import type { Common } from './common-fields';
import type { Logged, LogRecord } from './record';

/** An address or a domain has none, because nothing says at which end it was. */
const NAME_FIELDS: Partial<Record<Kind, keyof Common>> = {
  user: 'user.name',
  process: 'process.name',
  file: 'file.name',
  url: 'url.full',
};

function commandLineOf(process: Entry | undefined) {
  const given: Partial<Schemas['ProcessProfile']> | undefined = process?.given;
  return given?.commandLine ?? (process as Entry<'process'> | undefined)?.facts?.commandLine;
}

function recordOf(alert: AlertRecord, step: Logged['step']): LogRecord {
  const { objects, description, evidence = {} } = step;
  const last = (kind: Kind) => objects.findLast((entry) => entry.kind === kind);
  const hosts = alert.objects.filter(({ kind }) => kind === 'host');
  const commandLine = evidence.commandLine?.value ?? commandLineOf(last('process'));
  const names = objects.flatMap(({ kind, name }) => {
    const field = NAME_FIELDS[kind];
    return field ? [[field, name] as const] : [];
  });
  return {
    host: last('host') ?? (hosts.length === 1 ? hosts[0] : undefined),
    log: 'Alert',
    fields: {
      AlertId: alert.id,
      AlertName: alert.name,
      Description: description,
      ...(objects.length > 0 && { Objects: objects.map(({ name }) => name).join(', ') }),
      ...Object.fromEntries((evidence.matched ?? []).map(({ name, value }) => [name, value])),
      ...(commandLine && { CommandLine: commandLine }),
    },
    common: {
      'event.category': 'intrusion_detection',
      'event.action': 'alert',
      'rule.name': alert.name,
      ...Object.fromEntries(names),
      ...(commandLine && { 'process.command_line': commandLine }),
    },
    telling: [],
  };
}

/** One event for each step of a simulation's or a scenario's alert, with only what that stated. */
export const ownEventsOf = sharedCache((alert: AlertRecord): Logged[] => {
  if (!alert.isOwn) return [];
  const { ago, name, objects } = alert;
  const steps = alert.steps.length > 0 ? alert.steps : [{ ago, description: name, objects }];
  return steps.map((step, place) => ({
    id: `${alert.id}.step${place + 1}`,
    ago: step.ago,
    record: recordOf(alert, step),
    step,
  }));
});

export const alertIdOfOwn = (eventId: string) => /^(.*)\.step\d+$/s.exec(eventId)?.[1];
