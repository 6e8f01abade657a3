import { refuseWarnings } from '../data/scenarios/error';
import type { World } from '../world/world';

/** Shown even when the request log is off. The text is a user's, so it may not drive the terminal. */
export function logWarnings(warnings: Iterable<string>) {
  for (const warning of warnings) {
    console.warn(`Warning: ${warning.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD')}`);
  }
}

/** The part of an answer that names warnings. It is empty when there are none. */
export const withWarnings = (warnings: string[]) => (warnings.length > 0 ? { warnings } : {});

/** A strict world refuses what any other takes with a warning. */
export function raiseWarnings(world: World, warnings: string[]) {
  if (world.strict) refuseWarnings(warnings);
  logWarnings(warnings);
  return withWarnings(warnings);
}
