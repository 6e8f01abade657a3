import type { CommonFields } from '@parapet/logs/common-fields';
import { commonFields } from '@parapet/logs/products';
import type { StoredEvent } from '../events/stored-event';
import type { FileNaming } from './files/copies';
import { fileLinksFor } from './files/files';
import { holderOf } from './hosts/at-address';
import { hostRef } from './hosts/host';
import { siteRef, urlRef, urlsIn } from './network/network';
import type { Role } from './processes/identify';
import { PROCESS_ROLES, readProcesses, type Naming } from './processes/processes';
import { distinct, type Logs, type Ref } from './subject';
import { readUsers } from './users/users';

export interface Player {
  ref: Ref;
  detail?: string;
}

/** The objects of one event, by the part that they play in it. */
export type Cast = Awaited<ReturnType<typeof castsOf>>[number];

const MOST_LISTED = 5;

const processIn = (common: CommonFields, role: Role, ts: number): Naming => ({
  host: common['host.name'],
  pid: common[`${role}.pid`],
  guid: common[`${role}.entity_id`],
  path: common[`${role}.executable`],
  ts,
});

const fileIn = (common: CommonFields, owner: 'process' | 'file'): FileNaming => ({
  host: common['host.name'],
  path: common[owner === 'file' ? 'file.path' : 'process.executable'],
  md5: common[`${owner}.hash.md5`],
  sha1: common[`${owner}.hash.sha1`],
  sha256: common[`${owner}.hash.sha256`],
});

const userIn = (common: CommonFields, role: 'user' | 'user.target') => ({
  host: common['host.name'],
  name: common[`${role}.name`],
  domain: common[`${role}.domain`],
  sid: common[`${role}.id`],
});

const site = (text?: string): Player | undefined => (text ? { ref: siteRef(text) } : undefined);

/** True of at least those events whose players include their program's file. */
export const listsImage = (common: CommonFields) =>
  !common['process.pid'] || ['1', '4688'].includes(common['event.code'] ?? '');

export async function castsOf(
  logs: Logs,
  events: readonly StoredEvent[],
  wantsImage: typeof listsImage = () => true,
) {
  const told = events.map((event) => ({ ts: event.ts, common: commonFields(event) }));
  const [users, processes, fileMeantBy] = await Promise.all([
    readUsers(logs),
    readProcesses(
      logs,
      told.flatMap(({ ts, common }) => PROCESS_ROLES.map((role) => processIn(common, role, ts))),
    ),
    fileLinksFor(
      logs,
      told.flatMap(({ common }) => [
        ...(wantsImage(common) ? [fileIn(common, 'process')] : []),
        fileIn(common, 'file'),
      ]),
    ),
  ]);
  function host(name = ''): Player | undefined {
    const id = logs.hosts.idOf(name);
    return id === undefined ? undefined : { ref: hostRef(id) };
  }
  const machine = (name?: string) =>
    name === 'localhost' ? undefined : (host(name) ?? site(name));

  return told.map(({ ts, common }) => {
    const urls = distinct([common['url.full'], ...urlsIn(common['process.command_line'])]);
    const holder = (end: 'source.ip' | 'destination.ip') =>
      common['host.name'] ? undefined : host(holderOf(logs, common[end], ts));
    return {
      common,
      host: host(common['host.name']),
      sourceHost: host(common['source.domain']) ?? holder('source.ip'),
      destinationHost: holder('destination.ip'),
      user: users.meantBy(userIn(common, 'user')),
      targetUser: users.meantBy(userIn(common, 'user.target')),
      parent: processes.meantBy(processIn(common, 'process.parent', ts)),
      process: processes.meantBy(processIn(common, 'process', ts)),
      targetProcess: processes.meantBy(processIn(common, 'process.target', ts)),
      image: fileMeantBy(fileIn(common, 'process')),
      file: fileMeantBy(fileIn(common, 'file')),
      source: site(common['source.ip']),
      destination: site(common['destination.ip']),
      domain:
        site(common['dns.question.name']) ??
        machine(common['destination.domain']) ??
        site(common['url.domain']),
      answers: (common['dns.resolved_ip'] ?? []).slice(0, MOST_LISTED).map(site),
      urls: urls.slice(0, MOST_LISTED).map((url): Player => ({ ref: urlRef(url) })),
    };
  });
}

export const isLaunch = ({ common, process }: Cast) =>
  process !== undefined &&
  (common['event.code'] === '4688' || (common['event.code'] === '1' && !!process.life.guid));

/** A program's file is listed with its launch, and not with all that the process does later. */
export const playersOf = (cast: Cast): Player[] =>
  [
    ...[cast.host, cast.user, cast.targetUser, cast.parent, cast.process, cast.targetProcess],
    isLaunch(cast) || !cast.process ? cast.image : undefined,
    ...[
      cast.file,
      cast.sourceHost,
      cast.source,
      cast.destinationHost,
      cast.destination,
      cast.domain,
    ],
    ...[...cast.answers, ...cast.urls],
  ].filter((player) => player !== undefined);
