import { listPage } from '@parapet/platform-server/list-page';
import { listHosts } from '../../objects/hosts/host-list';
import { logsOf } from '../../objects/logs-of';
import type { Workspace } from '../../workspace/workspace';
import type { HandlerGroup } from '../types';
import { found } from './found';

async function hostRow(workspace: Workspace, name: string) {
  const logs = await logsOf(workspace);
  const id = found(logs.hosts.idOf(name), 'host', name);
  return found(
    (await listHosts(logs)).find((row) => row.id === id),
    'host',
    name,
  );
}

export const hostHandlers = {
  async listEndpoints({ query, workspace }) {
    const { verdict, connectivity, type, tagLabel, networkGroup } = query;
    const allowsUnknown = [verdict, connectivity].every(
      (chosen) => !chosen?.length || chosen.includes('unknown'),
    );
    // Logs give none of these, so no host passes such a filter.
    if (!allowsUnknown || type?.length || tagLabel || networkGroup) return { items: [], total: 0 };
    const keyword = query.keyword?.replace(/\$\s*$/, '');
    return listPage(await listHosts(await logsOf(workspace)), { ...query, keyword }, (row) => [
      row.name,
      row.address,
      row.user?.name,
    ]);
  },

  async getHost({ path, workspace }) {
    const { id, name, address, user } = await hostRow(workspace, path.id);
    return {
      id,
      hostname: name,
      last_ip_used: address,
      last_logged_on_user: user?.name,
      last_logged_on_user_id: user?.id,
    };
  },

  async getLegacyEndpoint({ body, workspace }) {
    const { name, address, user } = await hostRow(workspace, body.computerId);
    return {
      hostname: { value: name },
      ip: { value: address },
      logonAccount: user && { value: [user.name], userIds: [user.id] },
    };
  },
} satisfies HandlerGroup;
