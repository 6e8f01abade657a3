import type { Mapping } from '../../mapping/mapper';

const SERVICE_FAILURES = new Set([7000, 7001, 7022, 7023, 7024, 7031, 7034]);

/** The program of a service's command, if quotes or its ending show where it stops. */
const programOf = (command = '') =>
  /^"([^"]+)"/.exec(command)?.[1] ??
  /^.+?\.(?:exe|sys|dll)(?=\s|$)/i.exec(command.slice(0, 260))?.[0];

export const serviceControl: Mapping = (map, eventId) => {
  if (eventId === 7045) {
    map.kind('configuration', 'service-installation');
    map.copy('service.name', 'ServiceName');
    const command = map.get('ImagePath');
    if (!/^%comspec%/i.test(command ?? '')) map.file(programOf(command));
    map.urlIn(command);
    map.user('target', 'AccountName');
    map.copy('user.id', 'Security_UserID');
    return;
  }
  if (eventId === 7036) map.kind('configuration', 'service-state');
  else if (eventId === 7040) map.kind('configuration', 'service-change');
  else if (SERVICE_FAILURES.has(eventId)) map.kind('configuration', 'service-failure', 'failure');
  else return;
  map.copy('service.name', 'param1');
};

/** The log service's own events, in the Security and System logs. */
export const eventLog: Mapping = (map, eventId) => {
  if (eventId === 1102 || eventId === 104) map.kind('configuration', 'log-clearing');
  else if (eventId === 1100 || eventId === 6006) map.kind('host', 'logging-stop');
  else if (eventId === 6005) map.kind('host', 'logging-start');
  else if (eventId === 6008) map.kind('host', 'unexpected-shutdown');
  map.user('acting', 'SubjectUserName', 'SubjectDomainName', 'SubjectUserSid');
  map.process('acting', undefined, 'ClientProcessId');
};

export const kernel: Mapping = (map, eventId) => {
  if (eventId === 12) map.kind('host', 'start-up');
  else if (eventId === 13) map.kind('host', 'shutdown');
  else if (eventId === 1) map.kind('configuration', 'time-change');
};

export const shutdown: Mapping = (map, eventId) => {
  if (eventId !== 1074) return;
  map.kind('host', 'shutdown');
  map.user('acting', 'param7');
};
