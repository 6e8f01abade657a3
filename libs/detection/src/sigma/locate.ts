import { isScalar, parseDocument, visit, type Node, type Pair } from 'yaml';
import type { RuleError } from './rule-error';

/** Offsets in a text. */
export interface Range {
  from: number;
  to: number;
}

const rangeOf = (node: unknown): Range | undefined => {
  const range = (node as Node | null)?.range;
  return range ? { from: range[0], to: range[1] } : undefined;
};

/** The pairs below a node that have this key, the least deep first. */
function pairsCalled(node: unknown, name: string): Pair[] {
  const found: { pair: Pair; depth: number }[] = [];
  visit(node as Node | null, {
    Pair(_, pair, path) {
      if (isScalar(pair.key) && pair.key.source === name) found.push({ pair, depth: path.length });
    },
  });
  return found.sort((a, b) => a.depth - b.depth).map(({ pair }) => pair);
}

/** A word on its own comes first: `sel` is also the start of `selection`. */
function wordIn(text: string, { from, to }: Range, word: string): Range | undefined {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const part = text.slice(from, to);
  const found =
    new RegExp(`(?<!\\w)${escaped}(?!\\w)`, 'i').exec(part) ?? new RegExp(escaped, 'i').exec(part);
  if (!found || !word) return undefined;
  return { from: from + found.index, to: from + found.index + word.length };
}

function lineFrom(text: string, from: number): Range {
  const end = text.indexOf('\n', from);
  return { from, to: end < 0 ? text.length : end };
}

/** Where in one document's text a refusal points. One about the whole rule points at its start. */
export function locate(text: string, place: RuleError['place']): Range {
  if (typeof place === 'number') return lineFrom(text, place);
  const start = lineFrom(text, Math.max(0, text.search(/^[^\s#-]/m)));
  if (place.length === 0) return start;

  let scope: unknown = parseDocument(text, { schema: 'failsafe', uniqueKeys: false }).contents;
  let key: Range | undefined;
  for (const [index, name] of place.entries()) {
    const pairs = pairsCalled(scope, name);
    const word = place[index + 1] ?? '';
    // The maps of a list may repeat a key.
    const holdsWord = ({ value }: Pair) => wordIn(text, rangeOf(value) ?? start, word);
    const pair = (index > 0 && pairs.find(holdsWord)) || pairs[0];
    if (!pair) {
      const within = key ? [rangeOf(scope) ?? key, key] : [];
      return within.map((range) => wordIn(text, range, name)).find(Boolean) ?? key ?? start;
    }
    [key, scope] = [rangeOf(pair.key), pair.value];
  }
  return key ?? start;
}
