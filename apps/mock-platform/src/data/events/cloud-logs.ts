import type { Seeded } from '../entries';
import type { Common } from './common-fields';
import type { LogRecord } from './record';

const ACCOUNT = '111122223333';
const REGION = 'eu-central-1';

interface Call {
  user: Seeded<'user'>;
  /** The role that the user acts in. */
  role?: Seeded<'cloud'>;
  from: Seeded<'ip'>;
}

export function cloudCall(
  { user, role, from }: Call,
  service: string,
  action: string,
  more: Record<string, string> = {},
): LogRecord {
  const [source, isSignIn] = [`${service}.amazonaws.com`, service === 'signin'];
  const actor = role ? `${role.name}/${user.name}` : user.name;
  const agent = isSignIn ? 'Mozilla/5.0' : 'aws-cli/2.17.0';
  return {
    log: 'CloudTrail',
    code: service,
    fields: {
      eventSource: source,
      eventName: action,
      awsRegion: REGION,
      sourceIPAddress: from.id,
      userAgent: agent,
      'userIdentity.type': role ? 'AssumedRole' : 'IAMUser',
      'userIdentity.arn': role
        ? `arn:aws:sts::${ACCOUNT}:assumed-role/${actor}`
        : `arn:aws:iam::${ACCOUNT}:user/${actor}`,
      recipientAccountId: ACCOUNT,
      ...more,
    },
    common: {
      'event.dataset': 'cloudtrail',
      'event.provider': source,
      'event.category': isSignIn ? 'authentication' : 'api',
      'event.action': action,
      'event.outcome': 'success',
      'user.name': actor,
      'user.domain': ACCOUNT,
      'source.ip': from.id,
      'user_agent.original': agent,
      'cloud.account.id': ACCOUNT,
      'cloud.region': REGION,
    },
    telling: [],
  };
}

/** A system call of a process that runs as root. */
export function audited(
  { facts: { host, file, pid } }: Seeded<'process'>,
  call: string,
  fields: Record<string, string>,
  common: Common,
): LogRecord {
  const exe = `${file.detail}/${file.name}`;
  return {
    host,
    log: 'auditd',
    code: call === 'execve' ? 'EXECVE' : 'SYSCALL',
    fields: { SYSCALL: call, success: 'yes', pid: String(pid), uid: '0', exe, ...fields },
    common: {
      'event.dataset': 'auditd',
      'event.provider': 'auditd',
      'event.outcome': 'success',
      'user.name': 'root',
      'process.pid': String(pid),
      'process.name': file.name,
      'process.executable': exe,
      ...common,
    },
    telling: [],
  };
}
