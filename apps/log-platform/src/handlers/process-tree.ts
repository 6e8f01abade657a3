import type { Schemas } from '@parapet/api-contract';
import { actsOf } from '../objects/processes/acts';
import { findProcess } from '../objects/processes/processes';
import { childrenPage, lineageOf, nodesOf } from '../objects/processes/tree';
import { logsOf } from '../objects/logs-of';
import type { Workspace } from '../workspace/workspace';
import { found } from './objects/found';
import type { HandlerGroup } from './types';

async function open(workspace: Workspace, id: string) {
  const logs = await logsOf(workspace);
  return { logs, process: found(await findProcess(logs, id), 'process', id) };
}

export const processTreeHandlers = {
  async getProcessLineage({ query, workspace, platform }) {
    const importing = platform.imports.progress !== undefined || undefined;
    const { logs, process } = await open(workspace, query.processId);
    return { ...(await lineageOf(logs, process)), importing };
  },

  async listProcessChildren({ query, workspace }) {
    const { logs, process } = await open(workspace, query.processId);
    return childrenPage(logs, process, query);
  },

  async listProcessActivity({ query, workspace }) {
    const { logs, process } = await open(workspace, query.processId);
    const [[node], acts] = await Promise.all([
      nodesOf(logs, [process]),
      actsOf(logs, process, query),
    ]);
    return { process: node as Schemas['ProcessNode'], ...acts };
  },
} satisfies HandlerGroup;
