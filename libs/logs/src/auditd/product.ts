import { textOf, type Fields } from '../event';
import { Mapper } from '../mapping/mapper';
import { domain, ip } from '../mapping/normalise';
import type { Product } from '../mapping/product';

/** By the first record's type. */
const KINDS = new Map<string, [category: string, action: string]>([
  ['USER_LOGIN', ['authentication', 'logon']],
  ['USER_AUTH', ['authentication', 'credential-check']],
  ['USER_END', ['authentication', 'logoff']],
  ['USER_CMD', ['process', 'sudo']],
  ['ADD_USER', ['iam', 'user-created']],
  ['DEL_USER', ['iam', 'user-deleted']],
  ['USER_CHAUTHTOK', ['iam', 'password-changed']],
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

/** A socket's address is in hexadecimal: family, port, and for IPv4 the four bytes. */
function mapSocket(map: Mapper) {
  const bytes = Buffer.from(map.get('saddr') ?? '', 'hex');
  const family = bytes.length >= 8 ? bytes.readUInt16LE(0) : 0;
  const groups = bytes.toString('hex', 8, 24).match(/.{4}/g)?.join(':');
  const address =
    family === 2 ? bytes.subarray(4, 8).join('.') : family === 10 && groups && ip(groups);
  if (!address) return;
  const isIncoming = /^(?:accept4?|recv\w*|43|288)$/.test(
    map.get('SYSCALL') ?? map.get('syscall') ?? '',
  );
  const side = isIncoming ? 'source' : 'destination';
  map.kind('network', 'connection');
  map.set(`${side}.ip`, address);
  map.set(`${side}.port`, String(bytes.readUInt16BE(2)));
}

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
      // The folder that holds a file is named before it.
      map.file([fields.name ?? []].flat().findLast((name) => name !== '(null)'));
    }
    map.commandLine(types.includes('EXECVE') ? argumentsOf(fields) : map.get('cmd'));
    mapSocket(map);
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
