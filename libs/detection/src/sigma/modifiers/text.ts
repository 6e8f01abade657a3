import { ANY_CHARACTER, ANY_DASH, patternLength, type Pattern } from '../../filter/pattern';
import { LIMITS } from '../../limits';
import type { Budget } from '../budget';
import { counted, RuleError } from '../rule-error';
import { BASE64_FORMS, CHARACTER_SETS, utf8 } from './encodings';
import { parsePattern } from './escapes';
import { spellings, windash } from './windash';

export const TRANSFORMS = ['windash', ...CHARACTER_SETS.keys(), ...BASE64_FORMS.keys()];

function transformed(pattern: Pattern, modifier: string, isBytes: boolean): Pattern[] {
  const toBytes = CHARACTER_SETS.get(modifier);
  if (toBytes) return spellings(pattern).map((text) => [toBytes(text)]);
  const toBase64 = BASE64_FORMS.get(modifier);
  if (!toBase64) return [windash(pattern)];
  return spellings(pattern)
    .flatMap((text) => toBase64(isBytes ? text : utf8(text)))
    .map((text) => [text]);
}

function checkLength(pattern: Pattern): void {
  const isStepped = pattern.includes(ANY_CHARACTER) || pattern.includes(ANY_DASH);
  const limit = isStepped ? LIMITS.steppedValueCharacters : LIMITS.valueCharacters;
  if (patternLength(pattern) <= limit) return;
  const what = isStepped ? 'a value with ? or windash' : 'a value';
  throw new RuleError(`${what} is longer than ${counted(limit)} characters`);
}

/** The patterns that one value stands for, with the modifiers applied in their order. */
export function textPatterns(value: string, modifiers: string[], budget: Budget): Pattern[] {
  const checked = (pattern: Pattern) => {
    checkLength(pattern);
    budget.spend(patternLength(pattern));
    return pattern;
  };
  let patterns = [checked(parsePattern(value))];
  let isBytes = false;
  for (const modifier of modifiers.filter((name) => TRANSFORMS.includes(name))) {
    if (isBytes && !BASE64_FORMS.has(modifier)) {
      throw new RuleError(`${modifier} cannot follow a UTF-16 encoding`);
    }
    patterns = patterns.flatMap((pattern) => transformed(pattern, modifier, isBytes).map(checked));
    isBytes = CHARACTER_SETS.has(modifier);
  }
  return patterns;
}
