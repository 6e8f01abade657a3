import { expect, test } from 'vitest';
import { only, ruleOf } from '../../test/rules';
import { Matcher } from '../matcher';

const EVENTS = {
  auditd: {
    type: ['SYSCALL', 'EXECVE'],
    arch: 'c000003e',
    syscall: '59',
    exe: '/bin/sh',
    a0: 'sh',
    a1: '-i',
    uid: '0',
    _direction: 'outbound',
    _port: '4444',
  },
  syslog: { program: 'CRON', message: '(root) REPLACE (root)' },
  cloudtrail: {
    eventSource: 'iam.amazonaws.com',
    'userIdentity.type': 'Root',
    'requestParameters.Versioning.Status': 'Suspended',
  },
  zeek: { _path: 'http', uri: '/a', user_agent: 'WebDAV' },
  generic: { _kind: 'http', URL: 'http://pay.example/a.ps1', 'User Agent': 'curl/8' },
};

test.each([
  ['product: linux, service: auditd', 'SYSCALL: execve', ['auditd']],
  ['product: linux, category: process_creation', "CommandLine: 'sh -i'", ['auditd']],
  ['product: linux, category: process_creation', 'ParentImage: null', []],
  ['product: linux, category: file_event', 'Image: /bin/sh', []],
  ['product: linux, service: cron', 'message|contains: REPLACE', ['syslog']],
  ['product: linux, service: sshd', 'message|contains: REPLACE', []],
  ['product: aws, service: cloudtrail', 'userIdentity.type: Root', ['cloudtrail']],
  ['product: aws, service: cloudtrail', 'requestParameters|contains: Suspended', ['cloudtrail']],
  ['product: linux, category: process_creation', 'User: root', ['auditd']],
  ['product: linux, category: network_connection', 'DestinationPort: 4444', ['auditd']],
  ['product: zeek, service: http', 'c-useragent: WebDAV', ['zeek']],
  ['category: proxy', 'c-uri-extension: ps1', ['generic']],
  ['category: proxy', 'c-useragent|startswith: curl', ['generic']],
  ['category: proxy', 'cs-cookie: null', []],
])('a rule for %s with %s fires on %j', (source, item, products) => {
  const matcher = new Matcher([ruleOf(only(item), source)]);
  const fired = Object.entries(EVENTS).filter(
    ([product, fields]) => matcher.match({ product, fields }).length,
  );
  expect(fired.map(([product]) => product)).toEqual(products);
});
