import type { Test } from '../filter/filter';
import { ANY_CHARACTER, ANY_DASH, ANY_TEXT, type Pattern, type Position } from '../filter/pattern';

/** One line of a selection, such as `Image|endswith: [a, b]`. */
export interface Item {
  key: string;
  values: string[];
}

const MODIFIERS: Record<Position, string | undefined> = {
  whole: undefined,
  start: 'startswith',
  end: 'endswith',
  anywhere: 'contains',
};

/** Doubles only the backslashes that would be read as escapes, so that paths stay readable. */
function writePattern(pattern: Pattern): string {
  return pattern.reduceRight<string>((rest, part) => {
    if (part === ANY_DASH) return `-${rest}`;
    if (typeof part !== 'string') return (part === ANY_CHARACTER ? '?' : '*') + rest;
    const escaped = part.replace(/[*?]|\\(?=[\\*?])/g, '\\$&');
    return escaped + (part.endsWith('\\') && /^[\\*?]/.test(rest) ? '\\' : '') + rest;
  }, '');
}

/** Stars that all patterns have at an end become a modifier. */
function writeText(patterns: Pattern[]) {
  const hasStar = (at: number) => patterns.every((p) => p.length > 1 && p.at(at) === ANY_TEXT);
  const [before, after] = [hasStar(0), hasStar(-1)];
  const position: Position = before ? (after ? 'anywhere' : 'end') : after ? 'start' : 'whole';
  const values = patterns.map((p) => writePattern(p.slice(Number(before), after ? -1 : undefined)));
  const hasDash = patterns.some((pattern) => pattern.includes(ANY_DASH));
  return { modifiers: [hasDash && 'windash', MODIFIERS[position]], values };
}

function partsOf(test: Test): { modifiers: (string | false | undefined)[]; values: string[] } {
  switch (test.kind) {
    case 'text':
      return writeText(test.patterns);
    case 'regex':
      return { modifiers: ['re', ...test.flags], values: [test.source] };
    case 'number': {
      const comparison = test.comparison !== 'eq' && test.comparison;
      return { modifiers: [test.part, comparison], values: [test.value] };
    }
    case 'cidr':
      return { modifiers: ['cidr'], values: test.networks };
    case 'exists':
      return { modifiers: ['exists'], values: ['true'] };
    case 'reference':
      return { modifiers: ['fieldref', MODIFIERS[test.position]], values: [test.other] };
  }
}

/** A test in Sigma's words. */
export function writeTest(test: Test): Item {
  const { modifiers, values } = partsOf(test);
  const all = [...modifiers, 'cased' in test && 'cased'].filter(Boolean);
  return { key: [test.field ?? '', ...all].join('|'), values };
}
