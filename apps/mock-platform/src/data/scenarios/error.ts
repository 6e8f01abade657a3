import type { Mistake } from './mistakes';

const MISTAKES_NAMED = 10;

/** A scenario that cannot be used. The message says where and why. */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';
  readonly statusCode = 400;
}

type Locate = (path: Mistake['path']) => string;

export const describeMistakes = (mistakes: Mistake[], locate?: Locate) =>
  mistakes.map(({ path, message }) => (locate ? `${locate(path)}: ${message}` : message));

/** For `strict`, under which nothing is taken that would do nothing. */
export function refuseWarnings(warnings: string[]) {
  if (warnings.length === 0) return;
  throw new ScenarioError([...warnings, 'This is refused because "strict" is on.'].join('\n'));
}

/** Throws if there is any mistake. `locate` gives a field's place in its file. */
export function refuse(mistakes: Mistake[], locate?: Locate) {
  if (mistakes.length === 0) return;
  const lines = describeMistakes(mistakes.slice(0, MISTAKES_NAMED), locate);
  if (mistakes.length > lines.length) lines.push(`And ${mistakes.length - lines.length} more.`);
  throw new ScenarioError(lines.join('\n'));
}
