import type { RequestBody } from '@parapet/api-contract';
import { badRequest } from '@parapet/platform-server/errors';
import { findFile } from '../../objects/files/files';
import { indicatorProfile } from '../../objects/network/indicator-profile';
import { findUser, opened } from '../../objects/open-object';
import { findProcess } from '../../objects/processes/processes';
import { profileOf } from '../../objects/processes/profile';
import { logsOf } from '../../objects/logs-of';
import { distinct, type Ref } from '../../objects/subject';
import type { Workspace } from '../../workspace/workspace';
import type { HandlerGroup } from '../types';
import { found, openOr404 } from './found';

async function indicator(workspace: Workspace, kind: Ref['kind'], id: string) {
  const logs = await logsOf(workspace);
  return indicatorProfile(logs, await openOr404(logs, { kind, id }));
}

function artifactId(body: RequestBody<'getArtifactAnalysis'>) {
  const { queryType, xdrDeviceId, pid, eventTime } = body;
  const parts = queryType === 'process' ? [xdrDeviceId, pid, eventTime] : [body[queryType]];
  if (!parts.includes(undefined)) return parts.join(':');
  const needed = queryType === 'process' ? 'xdrDeviceId, pid and eventTime' : queryType;
  throw badRequest(`The queryType ${queryType} needs ${needed}.`);
}

export const profileHandlers = {
  getUrl: ({ body, workspace }) => indicator(workspace, 'url', body.url),
  getDomain: ({ body, workspace }) => indicator(workspace, 'domain', body.domain),
  getIp: ({ body, workspace }) => indicator(workspace, 'ip', body.ip),

  async getUserAccount({ query: { userId }, workspace }) {
    const { ref } = found(await findUser(await logsOf(workspace), userId), 'user', userId);
    return { userId: ref.id, userName: ref.name };
  },

  async getFile({ body: { sha1 }, workspace }) {
    const logs = await logsOf(workspace);
    const file = await opened(logs, await findFile(logs, sha1));
    const hasSha1 = file && !file.ref.id.includes(':');
    const { ref, copies, detail } = found(hasSha1 ? file : undefined, 'file with a SHA-1', sha1);
    const hosts = distinct(copies.map(({ host = '' }) => logs.hosts.idOf(host)));
    return {
      fileSHA1: ref.id,
      fileName: detail && ref.name,
      prevalence: hosts.length || undefined,
      fileMD5: copies.find(({ md5 }) => md5)?.md5,
      sha256: copies.find(({ sha256 }) => sha256)?.sha256,
    };
  },

  async getArtifactAnalysis({ body, workspace }) {
    const logs = await logsOf(workspace);
    const process = await findProcess(logs, artifactId(body));
    if (!process) return { status: 'notFound' };
    return { status: 'done', processes: [await profileOf(logs, process)] };
  },
} satisfies HandlerGroup;
