import type { CommonField, CommonFields } from '../common-fields';
import { textOf, type Fields } from '../event';
import * as normal from './normalise';

const PROCESSES = {
  acting: {
    id: 'process.entity_id',
    pid: 'process.pid',
    path: 'process.executable',
    name: 'process.name',
  },
  parent: {
    id: 'process.parent.entity_id',
    pid: 'process.parent.pid',
    path: 'process.parent.executable',
    name: 'process.parent.name',
  },
  target: {
    id: 'process.target.entity_id',
    pid: 'process.target.pid',
    path: 'process.target.executable',
    name: undefined,
  },
} as const;

const USERS = {
  acting: { name: 'user.name', domain: 'user.domain', id: 'user.id' },
  target: { name: 'user.target.name', domain: 'user.target.domain', id: 'user.target.id' },
} as const;

const HASHES = {
  process: { MD5: 'process.hash.md5', SHA1: 'process.hash.sha1', SHA256: 'process.hash.sha256' },
  file: { MD5: 'file.hash.md5', SHA1: 'file.hash.sha1', SHA256: 'file.hash.sha256' },
} as const;

const ENDS = {
  source: { ip: 'source.ip', port: 'source.port', domain: 'source.domain' },
  destination: { ip: 'destination.ip', port: 'destination.port', domain: 'destination.domain' },
} as const;

/** What logs write for a value that it does not have. */
const isBlank = (text: string) => text === '' || text === '-' || text === '?';

type Normalise = (text: string) => string | undefined;

/** Fills in one event's common fields. Arguments are the names of the event's own fields. */
export class Mapper {
  readonly common: CommonFields = {};
  readonly fields: Fields;

  constructor(fields: Fields) {
    this.fields = fields;
  }

  get(name: string | undefined): string | undefined {
    const text = name === undefined ? undefined : textOf(this.fields[name]);
    return text === undefined || isBlank(text) ? undefined : text;
  }

  /** Takes a value rather than a name. */
  set(field: CommonField, text: string | undefined) {
    if (text && !isBlank(text)) this.common[field] = text;
  }

  copy(field: CommonField, name: string | undefined, normalise?: Normalise) {
    const text = this.get(name);
    if (text) this.set(field, normalise ? normalise(text) : text);
  }

  kind(category: string, action: string, outcome?: 'success' | 'failure') {
    this.common['event.category'] = category;
    this.common['event.action'] = action;
    this.set('event.outcome', outcome);
  }

  process(role: keyof typeof PROCESSES, path?: string, pid?: string, guid?: string) {
    const to = PROCESSES[role];
    this.copy(to.id, guid, normal.guid);
    this.copy(to.pid, pid, normal.positive);
    const executable = this.get(path);
    if (!executable || executable === '<unknown process>' || executable === 'Unknown') return;
    this.set(to.path, executable);
    if (to.name) this.set(to.name, normal.baseName(executable));
  }

  /** Takes a value rather than a name. */
  commandLine(text: string | undefined) {
    this.set('process.command_line', text);
    this.urlIn(text);
  }

  user(role: keyof typeof USERS, name: string | undefined, domain?: string, sid?: string) {
    this.account(role, this.get(name), this.get(domain));
    this.copy(USERS[role].id, sid, normal.sid);
  }

  /** Takes values rather than names. */
  account(role: keyof typeof USERS, account: string | undefined, domain?: string) {
    const to = USERS[role];
    if (!account) return;
    if (/^S-1-[\d-]+$/.test(account)) return this.set(to.id, account);
    const [name, ownDomain] = normal.splitAccount(account);
    this.set(to.name, name);
    this.set(to.domain, domain ?? ownDomain);
  }

  /** Takes a value rather than a name. */
  file(path: string | undefined) {
    this.set('file.path', path);
    this.set('file.name', path && normal.baseName(path));
  }

  /** From `SHA1=…,MD5=…`. Sysmon writes zeros for a file that it could not read. */
  hashes(of: keyof typeof HASHES, name: string) {
    for (const pair of this.get(name)?.split(',') ?? []) {
      const kind = pair.slice(0, pair.indexOf('='));
      if (kind !== 'MD5' && kind !== 'SHA1' && kind !== 'SHA256') continue;
      const hash = pair.slice(kind.length + 1);
      if (/[^0]/.test(hash)) this.set(HASHES[of][kind], hash.toLowerCase());
    }
  }

  end(side: keyof typeof ENDS, address?: string, port?: string, host?: string) {
    const to = ENDS[side];
    this.copy(to.ip, address, normal.ip);
    this.copy(to.port, port, normal.positive);
    const name = this.get(host);
    const asAddress = name && normal.ip(name);
    if (asAddress) this.common[to.ip] ??= asAddress;
    else if (name) this.set(to.domain, normal.domain(name));
  }

  /** Takes a value rather than a name. */
  url(text: string | undefined) {
    const host = text && URL.parse(text)?.hostname;
    // A script may build its address from variables.
    if (!host || !/^[\w.:[\]-]+$/.test(host)) return;
    this.set('url.full', text);
    this.set('url.domain', host.startsWith('[') ? host.slice(1, -1) : normal.domain(host));
  }

  urlIn(text: string | undefined) {
    this.url(text && normal.firstUrl(text));
  }
}

/** How one source's events are mapped. */
export type Mapping = (map: Mapper, eventId: number) => void;
