import { badRequest } from '@parapet/platform-server/errors';
import type { HandlerGroup } from '../types';
import { bearerToken, handOffsOf, issueHandOff } from './hand-offs';

export const ssoHandlers = {
  getSsoStatus: () => ({ redirectUrl: '/ui/sds/api/v1/sso' }),

  createSsoToken: ({ query, body, world, session }) => ({
    token: issueHandOff(world, {
      session,
      requestId: query.request_id,
      expiresAt: world.clock.now() + body.expiryMinutes * 60_000,
    }),
  }),

  getSsoUrl({ query, headers, world, tenant }) {
    const handOff = handOffsOf(world).get(bearerToken(headers));
    if (handOff?.requestId !== query.request_id) {
      throw badRequest('query.request_id is not the one that the token was issued for (const).');
    }
    tenant.audit({ action: 'Signed in to the role-management console' });
    return { data: { url: '/ui/outside/roles' } };
  },
} satisfies HandlerGroup;
