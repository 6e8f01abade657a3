import type { Violation } from '@parapet/api-contract/validators';
import { closest, distance } from 'fastest-levenshtein';
import { ruleSchema } from './schema';

const fold = (name: string) => name.slice(0, 200).normalize('NFKC').trim().toLowerCase();

function nearest(found: string, names: readonly string[]) {
  const folded = names.map(fold);
  return names[folded.indexOf(closest(fold(found), folded))];
}

export const didYouMean = (found: string, names: readonly string[]) =>
  names.length === 0 ? '' : ` Did you mean "${nearest(found, names)}"?`;

/** What other tools call the same thing, which no likeness of spelling would find. */
const SYNONYMS: Record<string, RegExp> = {
  hang: /^(time[-_ ]?out|stall|never|pending|infinite|freeze)/,
  drop: /^(abort|reset|close|disconnect|network|connection|offline)/,
  malformed: /^(broken|corrupt|garbage|garble|invalid|bad)/,
  delayMs: /^(latency|wait|sleep)/,
  failureRate: /^(rate|probability|chance|errorrate)$/,
  when: /^(if|match|where|request)/,
  body: /^(response|json)/,
  times: /^(once|count|repeat)$/,
};

function isLike(typed: string, name: string) {
  const isPart = Math.min(typed.length, name.length) > 2;
  if (isPart && (name.includes(typed) || typed.includes(name))) return true;
  return distance(typed, name) <= Math.max(2, name.length / 3);
}

/** The name that was probably meant, if any is near enough not to mislead. */
function likelyName(found: string, names: readonly string[]) {
  const typed = fold(found);
  const alike = names.filter((name) => isLike(typed, fold(name)));
  return (
    names.find((name) => Object.hasOwn(SYNONYMS, name) && SYNONYMS[name]?.test(typed)) ??
    (alike.length > 0 ? nearest(found, alike) : undefined)
  );
}

const FIELDS_LISTED = 16;

export function unknownFieldHint(found: string, known: readonly string[]) {
  const meant = likelyName(found, known);
  if (meant) return ` Did you mean "${meant}"?`;
  if (known.length === 0) return '';
  const more = known.length > FIELDS_LISTED ? ', …' : '.';
  return ` Known here: ${known.slice(0, FIELDS_LISTED).join(', ')}${more}`;
}

export const outOfWhen = (key: string) =>
  ` To use the rule's own "${key}", move it out of "when": check the indentation.`;

const UNITS: [name: RegExp, ms: number][] = [
  [/^(ms|msecs?|milliseconds?)?$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, 86_400_000],
];

function millisecondsHint(found: unknown) {
  if (Array.isArray(found) || /^\d+ ?(-|\.\.) ?\d+$/.test(fold(String(found)))) {
    return " It counts milliseconds. A rule's delay can be a range such as {min: 100, max: 900}.";
  }
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]*)$/.exec(fold(String(found))) ?? [];
  const ms = Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN);
  const spelt = typeof found === 'string' && ms >= 0 ? `: write ${Math.round(ms)}` : '';
  return ` It counts whole milliseconds, with no unit or quotes${spelt}.`;
}

function typeHint({ path, found, message }: Violation) {
  if (path.slice(-2).some((key) => /Ms$/.test(String(key)))) return millisecondsHint(found);
  if (typeof found === 'number' && message.includes('string')) return ' Put it in quotes.';
  if (typeof found !== 'string' || found.length > 20) return '';
  const percent = /^(\d+) ?%$/.exec(found)?.[1];
  if (percent && path.at(-1) === 'failureRate') return ` Write ${Number(percent) / 100}.`;
  return /^(-?[\d.]+|true|false)$/.test(found) ? ` Write ${found} without quotes.` : '';
}

/** What to write instead, as a sentence to put after the violation's own. */
export function hintFor(violation: Violation) {
  const { rule, path, found, allowed } = violation;
  if (rule === 'type') return typeHint(violation);
  if (typeof found !== 'string' || !allowed) return '';
  if (rule === 'enum' || rule === 'const') {
    const meant = likelyName(found, allowed);
    return meant ? ` Did you mean "${meant}"?` : '';
  }
  const isRulesOwn = path.at(-2) === 'when' && Object.hasOwn(ruleSchema.properties ?? {}, found);
  return isRulesOwn ? outOfWhen(found) : unknownFieldHint(found, allowed);
}
