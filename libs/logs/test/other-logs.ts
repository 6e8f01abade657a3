const TIME = '2024-03-05T10:20:30.123Z';
const audit = (type: string, serial: number, text: string) =>
  `node=web1 type=${type} msg=audit(1709634030.123:${serial}): ${text}`;
const call = (eventID: string) => ({
  ...{ eventVersion: '1.09', eventTime: TIME, eventSource: 'iam.amazonaws.com', eventID },
  userIdentity: { arn: 'arn:aws:sts::111122223333:assumed-role/admin/ana' },
});
const ENDS = { 'id.orig_h': '10.0.0.5', 'id.resp_h': '2001:db8::7' };
const json = (...records: object[]) => records.map((record) => JSON.stringify(record));

/** The lines of a short log in each text format that is not Windows'. */
export const OTHER_LOGS = {
  'Zeek TSV': [
    ...['#separator \\x09', '#set_separator\t,', '#path\tdns'],
    ...['#fields\tts\tid.orig_h\tquery\tanswers', '#types\ttime\taddr\tstring\tvector[string]'],
    ...Array<string>(3).fill('1709634030.000120\t10.0.0.5\tm\\xc3\\xbc.example\t203.0.113.5,-'),
  ],
  'Zeek JSON': json(
    { ts: 1709634030.5, ...ENDS, uri: '/a', host: 'pay.example' },
    { ts: TIME, ...ENDS, trans_id: 1, answers: ['203.0.113.5'] },
  ),
  Suricata: json(
    { timestamp: TIME, flow_id: 1, event_type: 'dns', dns: { answers: [{ rdata: '10.0.0.1' }] } },
    { timestamp: '2024-03-05T10:20:30-0600', event_type: 'alert', alert: { signature: 'Odd' } },
  ),
  CloudTrail: json(
    { Records: [call('a'), call('b')] },
    { Events: [{ CloudTrailEvent: JSON.stringify(call('c')) }] },
  ),
  auditd: [
    audit('SYSCALL', 1, 'arch=c000003e syscall=59 a0=1 exe="/bin/sh"\x1dUID="ana"'),
    audit('SYSCALL', 2, 'arch=c000003e syscall=42'),
    audit('EXECVE', 1, 'a0="sh" a1[0]=6964 a1[1]=3B'),
    audit('SOCKADDR', 2, `saddr=0A0001BB${'0'.repeat(39)}1`),
    audit('PATH', 3, 'name="a" nametype=CREATE cwd="/"'),
    audit('USER_LOGIN', 4, `msg='acct="ana" addr=10.0.0.5 res=failed'`),
  ],
  syslog: [
    'Feb 29 10:20:30 web1 sshd[7]: Failed password for ana from 10.0.0.5 port 1 ssh2',
    `${TIME} web1 sudo: ana : TTY=pts/0 ; PWD=/ ; USER=root ; COMMAND=/bin/sh\n  more`,
    `<38>1 ${TIME} web1 app 7 - [a@1 b="\\]"] text`,
  ],
  'the journal': json(
    ...[[104, 105], 'hi'].map((MESSAGE) => ({ __REALTIME_TIMESTAMP: '1709634030000001', MESSAGE })),
  ),
  CSV: ['Time,Source IP,URL', `${TIME},10.0.0.5,"http://pay.example/""a\n"`, '3/25/2024 1:02 PM,,'],
  'other JSON': json({ time: 1709634030123, user: { name: 'ana' } }, { date: TIME, url: '/a' }),
};
