import type { Worlds } from '../world/worlds';

/** The session that a token of the live channel belongs to, and its world's sockets. */
export function listenerOf(token: string, worlds: Worlds) {
  const world = worlds.ofToken(token);
  const session = world?.sessions.all().find((each) => each.channelToken === token);
  return world && session && { hub: world.live, session };
}
