import { listPage } from '@parapet/platform-server/list-page';
import { ROLE_NAMES, TOKEN_ROLE_IDS } from '../identity/role-names';
import { roleOf } from '../identity/roles';
import { isUsable } from '../identity/tokens';
import type { HandlerGroup } from './types';

export const apiKeyHandlers = {
  listApiKeys({ query, platform: { people } }) {
    const rows = people.tokens.all().map((token) => {
      const { role, expiresAt, ...listed } = token;
      const enabled = isUsable(token);
      return { ...listed, role: ROLE_NAMES[role], roleId: role, enabled, expires: expiresAt };
    });
    return listPage(rows, query, ({ name, role, createdBy }) => [name, role, createdBy]);
  },

  async createApiKey({ body: { name, roleId, days }, platform: { people }, user }) {
    const role = roleOf(roleId, TOKEN_ROLE_IDS);
    const { token, secret } = await people.tokens.create(user.name, { name, role, days });
    return { id: token.id, secret };
  },

  revokeApiKey: ({ path, platform, user }) => platform.people.tokens.revoke(user.name, path.id),
} satisfies HandlerGroup;
