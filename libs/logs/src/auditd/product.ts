import { textOf, type Fields } from '../event';
import { Mapper } from '../mapping/mapper';
import { domain } from '../mapping/normalise';
import type { Product } from '../mapping/product';

/** By the first record's type. */
const KINDS = new Map<string, [category: string, action: string]>([
  ['USER_LOGIN', ['authentication', 'logon']],
  ['USER_AUTH', ['authentication', 'credential-validation']],
  ['USER_END', ['authentication', 'logoff']],
  ['USER_CMD', ['process', 'sudo']],
  ['ADD_USER', ['iam', 'user-creation']],
  ['DEL_USER', ['iam', 'user-deletion']],
  ['USER_CHAUTHTOK', ['iam', 'password-change']],
  ['SERVICE_START', ['process', 'service-started']],
  ['SERVICE_STOP', ['process', 'service-stopped']],
  ['CONFIG_CHANGE', ['configuration', 'audit-change']],
]);

const OUTCOMES = new Map<string, 'success' | 'failure'>([
  ...['yes', 'success', '1'].map((word) => [word, 'success'] as const),
  ...['no', 'failed', '0'].map((word) => [word, 'failure'] as const),
]);

function argumentsOf(fields: Fields) {
  const words = [];
  for (let word; (word = textOf(fields[`a${words.length}`])) !== undefined;) words.push(word);
  return words.join(' ');
}

/** The address of any other call may be the machine's own, as in `bind`. */
function mapConnection(map: Mapper) {
  const direction = map.get('_direction');
  if (!direction) return;
  map.kind('network', 'connection');
  map.end(direction === 'inbound' ? 'source' : 'destination', '_address', '_port');
}

/** How `connect` ends when it does not wait for the answer. */
const IN_PROGRESS = '-115';

export const auditd: Product = {
  common(fields) {
    const map = new Mapper(fields);
    const types = [fields.type ?? []].flat();
    const kind = KINDS.get(types[0] ?? '');
    map.set('event.provider', 'auditd');
    map.set('event.dataset', 'auditd');
    map.copy('host.name', 'node', domain);
    map.process('acting', 'exe', 'pid');
    map.process('parent', undefined, 'ppid');
    const actor = map.get('UID') ?? (map.get('uid') === '0' ? 'root' : undefined);
    const account = map.get('acct') ?? map.get('ID');
    map.set('user.name', kind?.[0] === 'authentication' ? account?.replace(/^\(.*/, '') : actor);
    if (kind?.[0] === 'iam') map.set('user.target.name', account);
    map.end('source', 'addr');
    map.copy('service.name', 'unit');

    if (kind) map.kind(...kind);
    if (types.includes('EXECVE')) map.kind('process', 'start');
    else if (types.includes('PATH')) {
      map.kind('file', [fields.nametype].flat().includes('CREATE') ? 'creation' : 'access');
      map.file(map.get('_file'));
    }
    map.commandLine(types.includes('EXECVE') ? argumentsOf(fields) : map.get('cmd'));
    mapConnection(map);
    if (map.get('exit') !== IN_PROGRESS)
      map.set('event.outcome', OUTCOMES.get(map.get('success') ?? map.get('res') ?? ''));
    return map.common;
  },

  sentence(fields, common) {
    const { 'user.name': user, 'source.ip': from, 'process.command_line': command } = common;
    const failed = common['event.outcome'] === 'failure' && 'which failed';
    if (command) return [`${user ?? 'Someone'} ran ${command}`, failed].filter(Boolean).join(', ');
    const target =
      common['file.path'] ??
      common['destination.ip'] ??
      common['user.target.name'] ??
      common['service.name'];
    const what = [
      common['process.name'],
      common['event.action']?.replace('-', ' ') ?? textOf(fields.type),
    ];
    return [
      what.filter(Boolean).join(': '),
      target,
      user && `as ${user}`,
      from && `from ${from}`,
      failed,
    ]
      .filter(Boolean)
      .join(', ');
  },

  log: ({ type }) => `auditd ${[type].flat().includes('EXECVE') ? 'EXECVE' : (textOf(type) ?? '')}`,
};
