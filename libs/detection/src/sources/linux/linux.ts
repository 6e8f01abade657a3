import type { Filter } from '../../filter/filter';
import { converted, fieldMap, firstOf, gathered, own, OWN_FIELDS, type Field } from '../field';
import { only } from '../network/categories';
import type { Source } from '../source';

const product = 'linux';

/** The calls that rules name, by their numbers on x86-64. Only the enriched format names them. */
const CALLS = new Map(
  Object.entries({
    2: 'open',
    41: 'socket',
    42: 'connect',
    49: 'bind',
    59: 'execve',
    90: 'chmod',
    99: 'sysinfo',
    101: 'ptrace',
    103: 'syslog',
    133: 'mknod',
    135: 'personality',
    175: 'init_module',
    257: 'openat',
    275: 'splice',
    313: 'finit_module',
    319: 'memfd_create',
    322: 'execveat',
  }),
);

const call: Field = {
  ...firstOf(own('SYSCALL'), own('syscall')),
  read(fields) {
    const named =
      fields.SYSCALL ??
      (fields.arch === 'c000003e' ? CALLS.get(String(fields.syscall)) : undefined);
    return fields.syscall === undefined ? named : [fields.syscall, named ?? []].flat();
  },
};

const commandLine = converted(
  gathered((fields) => Object.keys(fields).filter((name) => /^a\d+$/.test(name))),
  (words) => [words].flat().join(' '),
);

const having = (field: string, value: string): Filter => ({
  kind: 'text',
  field,
  patterns: [[value]],
});
const ACTING = {
  Image: own('exe'),
  ProcessId: own('pid'),
  // Only the enriched format names users, but 0 is always root.
  User: {
    ...firstOf(
      own('UID'),
      converted(own('uid'), (id) => (id === '0' ? 'root' : undefined)),
    ),
    supply: 'sometimes',
  },
} as const;

export const AUDITD_SOURCES: Source[] = [
  { logSource: { product }, label: 'auditd', fields: OWN_FIELDS },
  {
    logSource: { product, service: 'auditd' },
    label: 'auditd',
    fields: fieldMap((name) => (name.toLowerCase() === 'syscall' ? call : own(name))),
  },
  {
    logSource: { product, category: 'process_creation' },
    label: 'auditd',
    when: having('type', 'EXECVE'),
    fields: only({
      ...ACTING,
      type: own('type'),
      CommandLine: commandLine,
      CurrentDirectory: own('cwd'),
      ParentProcessId: own('ppid'),
    }),
  },
  {
    logSource: { product, category: 'file_event' },
    label: 'auditd',
    when: having('nametype', 'CREATE'),
    fields: only({
      ...ACTING,
      nametype: own('nametype'),
      TargetFilename: own('_file'),
    }),
  },
  {
    logSource: { product, category: 'network_connection' },
    label: 'auditd',
    when: having('_direction', 'outbound'),
    fields: only({
      ...ACTING,
      _direction: own('_direction'),
      Initiated: converted(own('_direction'), () => 'true'),
      DestinationIp: own('_address'),
      DestinationPort: own('_port'),
    }),
  },
];

const PROGRAMS = {
  auth: `sshd sshd-session sudo su login pkexec passwd chpasswd gpasswd useradd usermod userdel
    groupadd`.split(/\s+/),
  sshd: ['sshd', 'sshd-session'],
  sudo: ['sudo'],
  cron: ['cron', 'crond', 'crontab'],
  clamav: ['clamd', 'clamav', 'clamscan'],
  vsftpd: ['vsftpd'],
  guacamole: ['guacd'],
};

export const SYSLOG_SOURCES: Source[] = [
  { logSource: { product }, label: 'syslog', fields: OWN_FIELDS },
  { logSource: { product, service: 'syslog' }, label: 'syslog', fields: OWN_FIELDS },
  ...Object.entries(PROGRAMS).map(([service, channels]) => ({
    logSource: { product, service },
    label: `syslog from ${channels[0]}`,
    channels,
    fields: OWN_FIELDS,
  })),
];
