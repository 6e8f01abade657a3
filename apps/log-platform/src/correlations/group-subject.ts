import { domain, ip, splitAccount } from '@parapet/logs/mapping/normalise';
import { subjectOf } from '../alerts/subject';

const HOST_FIELD = /^(?:host\.name|host(?:name)?|computer(?:name)?)$/i;
const USER_FIELD = /^(?:user(?:\.target)?\.name|(?:target|subject)?user(?:name)?)$/i;

/**
 * A correlation's matches fold by their group, since one finding may span many hosts: by its host,
 * user or address if it names one, and else by the group itself.
 */
export function groupSubject(fields: string[], group: string) {
  const values = JSON.parse(group) as string[];
  const valueOf = (field: RegExp) =>
    values.find((value, index) => value !== '-' && field.test(fields[index] ?? ''));
  const host = valueOf(HOST_FIELD);
  const user = valueOf(USER_FIELD);
  const subject = subjectOf({
    'host.name': host && domain(host),
    'user.name': user && splitAccount(user)[0],
    'source.ip': values.map((value) => ip(value)).find(Boolean),
  });
  return subject || (values.length > 0 ? `group:${group}` : '');
}
