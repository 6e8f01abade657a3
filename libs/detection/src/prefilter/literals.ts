import type { ValueTest } from '../filter/filter';
import { ANY_CHARACTER, ANY_TEXT, splitPattern, type Pattern } from '../filter/pattern';
import { fold } from '../values/fold';
import { DASH_MARK } from './alphabet';
import { regexLiterals } from './regex-literals';

export interface Literal {
  text: string;
  atStart: boolean;
  atEnd: boolean;
  /** Finding it proves the test, so that nothing is left to check. */
  proves: boolean;
}

/** Bounds the work of confirming one at a place in a text. */
const LONGEST = 120;

/** How seldom it should turn up by chance. */
export const strength = ({ text, atStart, atEnd }: Literal): number =>
  text.length + (atStart ? 2 : 0) + (atEnd ? 2 : 0);

/** Literals of which a value must hold one to pass the test; undefined if there are none such. */
export function literalsOf(test: ValueTest): Literal[] | undefined {
  if (test.kind === 'regex') {
    return regexLiterals(test.source)?.map((text) =>
      shortened({ text: fold(text), atStart: false, atEnd: false, proves: false }),
    );
  }
  if (test.kind !== 'text') return undefined;
  const literals = test.patterns.map((pattern) => patternLiteral(pattern, test.cased === true));
  return literals.every((literal) => literal !== undefined) ? literals.map(shortened) : undefined;
}

function patternLiteral(pattern: Pattern, cased: boolean): Literal | undefined {
  if (pattern.length === 0) return { text: '', atStart: true, atEnd: true, proves: true };
  const runs = splitPattern(pattern, [ANY_TEXT, ANY_CHARACTER]);
  let best: Literal | undefined;
  let filled = 0;
  for (const [index, run] of runs.entries()) {
    if (run.length === 0) continue;
    filled += 1;
    const text = run.map((part) => (typeof part === 'string' ? fold(part) : DASH_MARK)).join('');
    const literal = { text, atStart: index === 0, atEnd: index === runs.length - 1, proves: false };
    if (!best || strength(literal) > strength(best)) best = literal;
  }
  if (best) best.proves = filled === 1 && !cased && !pattern.includes(ANY_CHARACTER);
  return best;
}

/** Keeps the end, since long paths and registry keys share their beginnings. */
const shortened = (literal: Literal): Literal =>
  literal.text.length <= LONGEST
    ? literal
    : { text: literal.text.slice(-LONGEST), atStart: false, atEnd: literal.atEnd, proves: false };
