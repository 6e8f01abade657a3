import type { IncomingHttpHeaders } from 'node:http';
import { keepLatest } from '../../data/keep-latest';
import { LIMITS } from '../../data/limits';
import { newToken } from '../../world/sessions';
import { defineWorldState } from '../../world/state';
import type { Session, World } from '../../world/world';

interface HandOff {
  session: Session;
  requestId: string;
  expiresAt: number;
}

/** The bearer tokens of single sign-on. */
export const handOffsOf = defineWorldState(() => new Map<string, HandOff>());

export function issueHandOff(world: World, handOff: HandOff) {
  const token = newToken(world.id);
  keepLatest(handOffsOf(world), token, handOff, LIMITS.sessions);
  return token;
}

export const bearerToken = ({ authorization = '' }: IncomingHttpHeaders) =>
  /^Bearer (.+)$/i.exec(authorization)?.[1] ?? '';
