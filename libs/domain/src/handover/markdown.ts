import { revealControls } from '../events/reveal-controls';

export const oneLine = (text: string) => revealControls(text.replace(/\s+/g, ' ').trim());

/** Leaves no emphasis, markup, entity or link. */
export const escape = (text: string) =>
  text.replace(/[\\`*_<~]|&(?=#?\w+;)/g, '\\$&').replace(/\]([(:])/g, ']\\$1');

/** Keeps quoted lines out of a document's outline. Lists stay lists, as their writer meant. */
export const withoutHeadings = (escaped: string) =>
  escaped.replace(/^([ \t]*)(#|[=-](?=[=-]*[ \t]*$))/gm, '$1\\$2');

const longestRun = (text: string) =>
  (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);

export function code(value: string): string {
  const text = oneLine(value);
  const fence = '`'.repeat(longestRun(text) + 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

export function codeBlock(text: string): string {
  const fence = '`'.repeat(Math.max(3, longestRun(text) + 1));
  return `${fence}\n${text}\n${fence}`;
}
