import { textOf } from '../event';
import { Mapper } from '../mapping/mapper';
import { baseName, domain, ip, positive } from '../mapping/normalise';
import type { Product } from '../mapping/product';

type Kind = Parameters<Mapper['kind']>;

/** The messages that say who did what. A name that a client chose may hold anything, so `from` is the last. */
const MESSAGES: [program: RegExp, message: RegExp, kind: Kind][] = [
  [
    /^sshd/,
    /^Accepted \S+ for (?<user>.*) from (?<from>\S+) port (?<port>\d+)/,
    ['authentication', 'logon', 'success'],
  ],
  [
    /^sshd/,
    /^(?:message repeated \d+ times: \[ )?Failed \S+ for (?:invalid user )?(?<user>.*) from (?<from>\S+) port (?<port>\d+)/,
    ['authentication', 'logon', 'failure'],
  ],
  [
    /^sshd/,
    /^Invalid user (?<user>.*) from (?<from>\S+)(?: port (?<port>\d+))?/,
    ['authentication', 'unknown-user', 'failure'],
  ],
  [
    /^sudo$/,
    /^\s*(?<user>\S+) : (?:HOST|TTY|PWD)=.{0,4096}?USER=(?<target>\S{1,256}) ; .{0,512}?COMMAND=(?<command>.*)/s,
    ['process', 'sudo', 'success'],
  ],
  [
    /^sudo$/,
    /^\s*(?<user>\S+) : .{0,4096}?USER=(?<target>\S{1,256}) ; .{0,512}?COMMAND=(?<command>.*)/s,
    ['process', 'sudo', 'failure'],
  ],
  [/^su$/, /^\(to (?<target>\S+)\) (?<user>\S+) on/, ['authentication', 'switch-user', 'success']],
  [
    /^su$/,
    /^Successful su for (?<target>\S+) by (?<user>\S+)/,
    ['authentication', 'switch-user', 'success'],
  ],
  [
    /^su$/,
    /^FAILED SU \(to (?<target>\S+)\) (?<user>\S+) on/,
    ['authentication', 'switch-user', 'failure'],
  ],
  [
    /./,
    /^(?:pam_\w+\(\S+\): )?authentication failure; .{0,512}? rhost=(?<from>\S*)(?: +user=(?<user>\S+))?/,
    ['authentication', 'credential-validation', 'failure'],
  ],
  [/^crond?$/i, /^\((?<user>\S+)\) CMD \((?<command>.*)\)\s*$/s, ['process', 'scheduled-run']],
  [/^useradd$/, /^new user: name=(?<target>[^,]+)/, ['iam', 'user-creation', 'success']],
  [/^userdel$/, /^delete user '(?<target>[^']+)'/, ['iam', 'user-deletion', 'success']],
  [
    /^usermod$/,
    /^add '(?<target>[^']+)' to group '(?<group>[^']+)'/,
    ['iam', 'group-member-addition', 'success'],
  ],
  [
    /^kernel$/,
    / SRC=(?<from>\S+) DST=(?<to>\S+) .{0,256}?PROTO=(?<transport>\w+)(?: SPT=(?<port>\d+) DPT=(?<toPort>\d+))?/,
    ['network', 'packet'],
  ],
];

const programOf = (name = '') => baseName(name) ?? '';

export const syslog: Product = {
  common(fields) {
    const map = new Mapper(fields);
    const [program, text = ''] = [programOf(map.get('program')), map.get('message')];
    map.copy('host.name', 'hostname', domain);
    map.set('event.provider', program);
    map.set('event.dataset', program ? `syslog.${program.toLowerCase()}` : 'syslog');
    map.set('process.name', program);

    const [, message, kind] =
      MESSAGES.find(([name, message]) => name.test(program) && message.test(text)) ?? [];
    const said = message?.exec(text)?.groups;
    if (!said || !kind) return map.common;
    map.kind(...kind);
    map.set('user.name', said.user);
    map.set('user.target.name', said.target);
    map.set('group.name', said.group);
    map.commandLine(said.command);
    map.set('source.ip', said.from && ip(said.from));
    map.set('source.port', said.port && positive(said.port));
    map.set('destination.ip', said.to && ip(said.to));
    map.set('destination.port', said.toPort && positive(said.toPort));
    map.set('network.transport', said.transport?.toLowerCase());
    return map.common;
  },

  sentence: ({ message }) => textOf(message) ?? '',
  log: ({ program }) => `Syslog ${programOf(textOf(program))}`.trim(),
};
