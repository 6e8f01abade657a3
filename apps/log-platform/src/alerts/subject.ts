import type { CommonFields } from '@parapet/logs/common-fields';

/** What matches fold by: `host:<name>`, else `user:<name>`, else `ip:<address>`, else nothing. */
export function subjectOf(common: CommonFields) {
  if (common['host.name']) return hostSubject(common['host.name']);
  if (common['user.name']) return `user:${common['user.name'].toLowerCase()}`;
  return common['source.ip'] ? `ip:${common['source.ip']}` : '';
}

export const hostSubject = (name: string) => `host:${name}`;

export function objectOfSubject(subject: string) {
  const kind = (['host', 'user', 'ip'] as const).find((each) => subject.startsWith(`${each}:`));
  const id = subject.slice(subject.indexOf(':') + 1);
  return kind && { kind, id, name: id };
}
