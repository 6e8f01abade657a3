import { badRequest } from '@parapet/platform-server/errors';
import { bearerToken, handOffsOf, issueHandOff } from '../world/hand-offs';
import type { HandlerGroup } from './types';

export const ssoHandlers = {
  getSsoStatus: () => ({ redirectUrl: '/ui/sds/api/v1/sso' }),

  createSsoToken: ({ query, body, world, session }) => ({
    token: issueHandOff(world, {
      session,
      requestId: query.request_id,
      expiresAt: world.clock.now() + body.expiryMinutes * 60_000,
    }),
  }),

  getSsoUrl(call) {
    const handOff = handOffsOf(call.world).get(bearerToken(call.headers));
    if (handOff?.requestId !== call.query.request_id) {
      throw badRequest('query.request_id is not the one that the token was issued for (const).');
    }
    call.world.audit(call, { action: 'Signed in to the role-management console' });
    return { data: { url: '/ui/outside/roles' } };
  },
} satisfies HandlerGroup;
