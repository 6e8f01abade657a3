import type { CommonFields } from '../common-fields';
import { baseName } from '../mapping/normalise';

/** Undefined if a value is missing, so that no sentence has a hole or a guess in it. */
function say(words: TemplateStringsArray, ...values: (string | undefined)[]) {
  return values.includes(undefined) ? undefined : String.raw({ raw: words }, ...values);
}

const LOGON_TYPES: Record<number, string> = {
  2: 'interactive ',
  3: 'network ',
  4: 'batch ',
  5: 'service ',
  7: 'unlock ',
  8: 'clear-text network ',
  9: 'new-credentials ',
  10: 'remote desktop ',
  11: 'cached ',
};

/** The values that sentences are made of. */
export function wordsOf(common: CommonFields, own: (name: string) => string | undefined) {
  const end = (side: 'source' | 'destination') => {
    const address = common[`${side}.ip`] ?? common[`${side}.domain`];
    const port = common[`${side}.port`];
    return address && port ? `${address} port ${port}` : address;
  };
  const user = common['user.name'] ?? common['user.id'];
  return {
    common,
    own,
    user,
    process: common['process.name'] ?? say`Process ${common['process.pid']}`,
    otherProcess: baseName(common['process.target.executable'] ?? ''),
    otherUser: common['user.target.name'] ?? common['user.target.id'],
    file: common['file.path'],
    key: common['registry.path'],
    service: common['service.name'],
    task: common['task.name'],
    group: common['group.name'],
    source: end('source'),
    destination: end('destination'),
    by: say` by ${user}` ?? '',
    from: say` from ${common['source.ip'] ?? common['source.domain']}` ?? '',
    result: common['event.outcome'] === 'failure' ? 'Failed' : 'Successful',
  };
}

type Sentence = (words: ReturnType<typeof wordsOf>) => string | undefined;

const account =
  (verb: string): Sentence =>
  (w) =>
    say`Account ${w.otherUser} ${verb}${w.by}`;
const task =
  (verb: string): Sentence =>
  (w) =>
    say`Scheduled task ${w.task} ${verb}${w.by}`;
const group =
  (verb: string): Sentence =>
  (w) =>
    say`Group ${w.group} ${verb}${w.by}`;
const onFile =
  (verb: string): Sentence =>
  (w) =>
    say`${w.process} ${verb} ${w.file}`;
const onKey =
  (verb: string): Sentence =>
  (w) =>
    say`${w.process} ${verb} ${w.key}`;

/** By `event.category` and `event.action`. */
export const SENTENCES: Record<string, Sentence> = {
  'process start': (w) =>
    say`${w.common['process.parent.name']} started ${w.process}` ?? say`${w.process} started`,
  'process end': (w) => say`${w.process} ended`,
  'process access': (w) => say`${w.process} opened the process ${w.otherProcess}`,
  'process remote-thread': (w) => say`${w.process} started a thread in ${w.otherProcess}`,
  'process tampering': (w) => say`${w.process} was tampered with: ${w.own('Type')}`,
  'process script-block': (w) => say`PowerShell script: ${w.own('ScriptBlockText')}`,
  'process command': (w) => say`PowerShell command: ${w.own('Payload') ?? w.own('Data')}`,
  'process engine-start': (w) =>
    `PowerShell started${say`: ${w.common['process.command_line']}` ?? ''}`,
  'process engine-stop': () => 'PowerShell stopped',
  'process provider-start': (w) => say`PowerShell started its ${w.own('Data')} provider`,
  'process task-process': (w) => say`Scheduled task ${w.task} started ${w.process}`,
  'process task-action-start': (w) => say`Scheduled task ${w.task} ran ${w.own('ActionName')}`,
  'process task-action-end': (w) => say`Scheduled task ${w.task} finished ${w.own('ActionName')}`,
  'library load': onFile('loaded'),
  'driver load': (w) => say`Driver ${w.file} loaded`,
  'file creation': onFile('created'),
  'file deletion': onFile('deleted'),
  'file access': onFile('asked for access to'),
  'file raw-read': onFile('read directly from'),
  'file time-change': onFile('changed the creation time of'),
  'file stream-creation': onFile('wrote the stream'),
  'file executable-creation': onFile('created the executable'),
  'file executable-blocked': onFile('was blocked from creating'),
  'file shredding-blocked': onFile('was blocked from shredding'),
  'file pipe-creation': (w) => say`${w.process} created the pipe ${w.own('PipeName')}`,
  'file pipe-connection': (w) => say`${w.process} connected to the pipe ${w.own('PipeName')}`,
  'registry creation': onKey('created'),
  'registry modification': onKey('set'),
  'registry deletion': onKey('deleted'),
  'registry rename': onKey('renamed'),
  'registry access': onKey('asked for access to'),
  'network connection': (w) =>
    w.common['network.direction'] === 'ingress'
      ? say`${w.process} accepted a connection from ${w.source} to ${w.destination}`
      : say`${w.process} connected to ${w.destination}`,
  'network connection-blocked': (w) => say`Blocked traffic from ${w.source} to ${w.destination}`,
  'network listening': (w) => say`${w.process} bound to ${w.source}`,
  'network dns-query': (w) => say`${w.process} looked up ${w.common['dns.question.name']}`,
  'network share-access': (w) =>
    say`${w.result} access to ${w.file ?? w.own('ShareName')}${w.by}${w.from}`,
  'network transfer': (w) => say`BITS transfer of ${w.common['url.full']}`,
  'authentication logon': (w) => {
    const type = LOGON_TYPES[Number(w.common['winlog.logon.type'])] ?? '';
    return say`${w.result} ${type}logon for ${w.user}${w.from}`;
  },
  'authentication logoff': (w) => say`${w.user} logged off`,
  'authentication explicit-logon': (w) => say`${w.user} used the credentials of ${w.otherUser}`,
  'authentication kerberos-tgt': (w) =>
    say`${w.result} Kerberos authentication for ${w.user}${w.from}`,
  'authentication kerberos-preauthentication': (w) =>
    say`Failed Kerberos pre-authentication for ${w.user}${w.from}`,
  'authentication kerberos-service-ticket': (w) =>
    say`${w.user} asked for a Kerberos ticket to ${w.service}${w.from}`,
  'authentication kerberos-renewal': (w) =>
    say`${w.user} renewed a Kerberos ticket to ${w.service}`,
  'authentication credential-validation': (w) =>
    say`${w.result} NTLM authentication for ${w.user}${w.from}`,
  'session reconnect': (w) => say`${w.user} reconnected to a session${w.from}`,
  'session disconnect': (w) => say`${w.user} disconnected from a session`,
  'session lock': (w) => say`${w.user} locked the screen`,
  'session unlock': (w) => say`${w.user} unlocked the screen`,
  'iam special-privileges': (w) => say`${w.user} logged on with special privileges`,
  'iam privilege-use': (w) => say`${w.result} use of ${w.own('PrivilegeList')}${w.by}`,
  'iam user-creation': account('created'),
  'iam user-enabling': account('enabled'),
  'iam user-disabling': account('disabled'),
  'iam user-deletion': account('deleted'),
  'iam user-change': account('changed'),
  'iam user-unlocking': account('unlocked'),
  'iam user-lockout': (w) => say`Account ${w.otherUser} locked out${w.from}`,
  'iam user-rename': (w) =>
    say`Account ${w.own('OldTargetUserName')} renamed ${w.otherUser}${w.by}`,
  'iam computer-creation': account('created'),
  'iam computer-change': account('changed'),
  'iam computer-deletion': account('deleted'),
  'iam password-change': (w) => say`${w.result} password change for ${w.otherUser}${w.by}`,
  'iam password-reset': (w) => say`${w.result} password reset for ${w.otherUser}${w.by}`,
  'iam group-creation': group('created'),
  'iam group-deletion': group('deleted'),
  'iam group-change': group('changed'),
  'iam group-enumeration': group('listed'),
  'iam group-member-addition': (w) => say`${w.otherUser} added to the group ${w.group}${w.by}`,
  'iam group-member-removal': (w) => say`${w.otherUser} removed from the group ${w.group}${w.by}`,
  'iam membership-enumeration': (w) => say`Groups of ${w.otherUser} listed${w.by}`,
  'iam directory-access': (w) => say`Directory object ${w.own('ObjectName')} accessed${w.by}`,
  'iam directory-change': (w) => say`Directory object ${w.own('ObjectDN')} changed${w.by}`,
  'configuration service-installation': (w) =>
    say`Service ${w.service} installed${say`: ${w.own('ImagePath') ?? w.own('ServiceFileName')}` ?? ''}`,
  'configuration service-state': (w) => say`Service ${w.service} is now ${w.own('param2')}`,
  'configuration service-change': (w) =>
    say`Service ${w.service} changed from ${w.own('param2')} to ${w.own('param3')}`,
  'configuration service-failure': (w) => say`Service ${w.service} failed`,
  'configuration task-creation': task('created'),
  'configuration task-change': task('changed'),
  'configuration task-deletion': task('deleted'),
  'configuration task-enabling': task('enabled'),
  'configuration task-disabling': task('disabled'),
  'configuration task-start': task('started'),
  'configuration task-end': (w) => say`Scheduled task ${w.task} finished`,
  'configuration task-failure': (w) => say`Scheduled task ${w.task} failed to start`,
  'configuration log-clearing': (w) =>
    say`The ${w.own('EventData_Channel') ?? w.own('Channel')} log was cleared${w.by}`,
  'configuration audit-policy-change': (w) => `Audit settings changed${w.by}`,
  'configuration time-change': (w) => `System time changed${w.by}`,
  'configuration sysmon-state': (w) => say`Sysmon is now ${w.own('State')}`,
  'configuration sysmon-change': () => 'Sysmon configuration changed',
  'configuration wmi-filter': (w) => say`WMI filter ${w.own('Name')}: ${w.own('Operation')}`,
  'configuration wmi-consumer': (w) => say`WMI consumer ${w.own('Name')}: ${w.own('Operation')}`,
  'configuration wmi-binding': (w) =>
    say`WMI binding of ${w.own('Consumer')}: ${w.own('Operation')}`,
  'configuration protection-disabling': () => 'Defender protection turned off',
  'configuration protection-change': (w) =>
    `Defender settings changed${say`: ${w.own('New Value')}` ?? ''}`,
  'configuration tampering-blocked': (w) => say`Defender blocked a change to ${w.own('Value')}`,
  'configuration history-deletion': (w) => `Defender history deleted${w.by}`,
  'malware detection': (w) =>
    say`Defender detected ${w.own('Threat Name')}${say` in ${w.file}` ?? ''}`,
  'malware remediation': (w) => say`${w.result} Defender action against ${w.own('Threat Name')}`,
  'malware quarantine-restoring': (w) =>
    say`${w.own('Threat Name')} restored from quarantine${w.by}`,
  'intrusion_detection operation-blocked': onFile('was blocked by Defender from using'),
  'host clipboard-change': (w) => say`${w.process} changed the clipboard`,
  'host start-up': () => 'Windows started',
  'host shutdown': (w) => `Windows shut down${w.by}`,
  'host unexpected-shutdown': () => 'The last shutdown was unexpected',
  'host logging-start': () => 'Event logging started',
  'host logging-stop': () => 'Event logging stopped',
};
