import type { Mistake } from './mistakes';

const MISTAKES_NAMED = 10;

/** A scenario that cannot be used. The message says where and why. */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';
  readonly statusCode = 400;
}

/** Throws if there is any mistake. `locate` gives a field's place in its file. */
export function refuse(mistakes: Mistake[], locate?: (path: Mistake['path']) => string) {
  if (mistakes.length === 0) return;
  const lines = mistakes
    .slice(0, MISTAKES_NAMED)
    .map(({ path, message }) => (locate ? `${locate(path)}: ${message}` : message));
  if (mistakes.length > lines.length) lines.push(`And ${mistakes.length - lines.length} more.`);
  throw new ScenarioError(lines.join('\n'));
}
