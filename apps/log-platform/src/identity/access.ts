import type { Operation } from '@parapet/api-contract/operations';
import { readCookie } from '@parapet/platform-server/browser/cookies';
import { forbidden, unauthorized } from '@parapet/platform-server/errors';
import { header } from '@parapet/platform-server/request';
import { requireRight } from '@parapet/platform-server/rights';
import type { FastifyRequest } from 'fastify';
import { RIGHTS } from './offer';
import { hashOf, matchesHash } from './secrets';
import type { Session, Sessions } from './sessions';

function hashOfApiToken(token = '') {
  // A header loses its outer spaces, and a token read from a file ends in a line break.
  const trimmed = token.trim();
  if (/[^ -~]/.test(trimmed)) {
    throw new Error('PARAPET_TOKEN holds characters that cannot go in a header.');
  }
  return trimmed ? hashOf(trimmed) : undefined;
}

/** Makes the check of each call. It gives a browser's session, or nothing for the API token. */
export function accessCheck(sessions: Sessions, apiToken: string | undefined) {
  const apiTokenHash = hashOfApiToken(apiToken);

  function sessionOf(request: FastifyRequest) {
    const token = header(request, 'x-session-token');
    if (!token) throw unauthorized('The x-session-token header is missing.');
    if (apiTokenHash && matchesHash(token, apiTokenHash)) return undefined;
    const session = sessions.find(token, readCookie(request, 'session'));
    if (!session)
      throw unauthorized('The token is not valid. `parapet link` gives a sign-in link.');
    return session;
  }

  return (operation: Operation, request: FastifyRequest): Session | undefined => {
    // No open operation is offered here, and each of them documents 403 but not 401.
    if (operation.security === 'none') throw forbidden('This platform runs no simulations.');
    const session = sessionOf(request);
    requireRight(operation, RIGHTS);
    if (header(request, 'x-target-customer')) throw forbidden('This platform has no customers.');
    return session;
  };
}
