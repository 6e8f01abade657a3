import type { Operation } from '@parapet/api-contract/operations';
import { readCookie } from '@parapet/platform-server/browser/cookies';
import { forbidden, unauthorized } from '@parapet/platform-server/errors';
import { header } from '@parapet/platform-server/request';
import { hasRight, requireRight } from '@parapet/platform-server/rights';
import type { FastifyRequest } from 'fastify';
import type { People } from './people';
import type { TokenRole } from './role-names';
import { RIGHTS_OF } from './roles';
import type { Session } from './sessions';
import { FROM_ENVIRONMENT, type Token } from './tokens';
import { localUser, type User } from './user';

/** A browser has a `session`, and a script a `token`. */
export interface Caller {
  user: User;
  role: TokenRole;
  session?: Session;
  token?: Token;
}

const onlyUser = localUser();

function holderOf({ accounts, tokens }: People, secret: string): Caller | undefined {
  const token = tokens.use(secret);
  if (!token) return undefined;
  const isOnlyUser = token.id === FROM_ENVIRONMENT && !accounts.exist;
  const user = isOnlyUser ? onlyUser : { id: token.id, name: `API key: ${token.name}` };
  return { user, role: token.role, token };
}

/** The signed-in browser that sent this token with these cookies. */
export function browserOf(people: People, request: FastifyRequest, token?: string) {
  const { accounts, sessions } = people;
  const session = sessions.find(token, readCookie(request, 'session'));
  if (!session) return undefined;
  if (!accounts.exist) return { user: onlyUser, role: 'administrator' as const, session };
  const account = accounts.find(session.userId);
  return account && { user: { id: account.id, name: account.name }, role: account.role, session };
}

/** Who calls this operation. Throws the 401 or 403. */
export function checkAccess(people: People, operation: Operation, request: FastifyRequest): Caller {
  // No open operation is offered here, and each of them documents 403 but not 401.
  if (operation.security === 'none') throw forbidden('This platform issues no demo archives.');
  const secret = header(request, 'x-session-token');
  if (!secret) throw unauthorized('The x-session-token header is missing.');
  const caller = holderOf(people, secret) ?? browserOf(people, request, secret);
  if (!caller) {
    const hint = people.accounts.exist ? 'Sign in again.' : '`parapet link` gives a sign-in link.';
    throw unauthorized(`The token is not valid. ${hint}`);
  }
  if (caller.role === 'ingest') throw forbidden('This token can only send events to /ingest.');
  requireRight(operation, RIGHTS_OF[caller.role]);
  if (header(request, 'x-target-customer')) throw forbidden('This platform has no customers.');
  return caller;
}

/** The holder of the token in `Authorization: Bearer`, in any role. Throws the 401. */
export function checkBearer(people: People, request: FastifyRequest): Caller {
  const [, secret] = /^Bearer +(\S.*)$/i.exec(header(request, 'authorization') ?? '') ?? [];
  if (!secret) throw unauthorized('Send "Authorization: Bearer TOKEN". `parapet token` makes one.');
  const caller = holderOf(people, secret);
  if (!caller) throw unauthorized('The token is unknown, revoked or expired.');
  return caller;
}

/** The name of the token that sends events: a token made for that, or one that may import. Throws the 401 or 403. */
export function checkIngestToken(people: People, request: FastifyRequest) {
  const { user, role, token } = checkBearer(people, request);
  if (role === 'ingest' || hasRight(RIGHTS_OF[role], 'sources.edit'))
    return token?.name ?? user.name;
  throw forbidden('This token is read-only. Make one with `parapet token add NAME`.');
}
