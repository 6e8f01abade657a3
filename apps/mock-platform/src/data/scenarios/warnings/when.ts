import type { JsonSchema } from '@parapet/api-contract/json-schema';
import { findOperation, operations, type Operation } from '@parapet/api-contract/operations';
import { schemaCheck } from '@parapet/api-contract/validators';
import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../../limits';
import { hintFor, outOfWhen, unknownFieldHint } from '../hints';
import { isRecord } from '../merge';
import { mistake, type Mistake } from '../mistakes';
import type { Rule } from '../rule';
import { ruleSchema } from '../schema';
import { fieldNamesOf, fieldOf, itemsOf, mayBe, partOf, PARTS, takesAnything } from './shapes';

type Path = Mistake['path'];

const never = (at: Path, why: string, hint = '') => [
  mistake(at, `${why}, so the rule never applies.${hint}`),
];

/** Text, numbers and flags match by their spelling. */
function spellingsOf(value: unknown) {
  const text = String(value);
  return [text, Number(text), true, false, null].filter((each) => String(each) === text);
}

function valueMistakes(wanted: unknown, shapes: JsonSchema[], at: Path) {
  // One value also matches a list that holds it.
  const plain = [...shapes, ...itemsOf(shapes)].filter((shape) => !mayBe(shape, 'array'));
  const check = (shape: JsonSchema, value: unknown) => schemaCheck(shape, 'open')(value, 'it');
  const spellings = spellingsOf(wanted);
  if (plain.some((shape) => spellings.some((value) => check(shape, value).length === 0))) return [];

  const violations = plain.flatMap((shape) => check(shape, wanted));
  const reason = violations.find(({ rule }) => rule !== 'type') ?? violations[0];
  const shown = JSON.stringify(wanted).slice(0, 80);
  const hint = reason && reason.rule !== 'type' ? hintFor(reason) : '';
  return never(at, `is ${shown}, but ${reason?.message.slice(0, -1) ?? 'it must be a list'}`, hint);
}

/** Whether a field with no place in the call looks like one of the rule's own. */
function isRulesOwn(key: string, value: unknown) {
  const [own] = fieldOf([ruleSchema], key);
  return own !== undefined && schemaCheck(own, 'open')(value, '').length === 0;
}

/** Mirrors `fits`: what no valid call could hold is a mistake. */
function mistakesIn(
  wanted: unknown,
  shapes: JsonSchema[],
  at: Path,
  elsewhere?: (key: string) => string | undefined,
): Mistake[] {
  if (shapes.some(takesAnything)) return [];
  if (Array.isArray(wanted)) {
    const items = itemsOf(shapes);
    if (items.length === 0) return never(at, 'is a list, but the call holds one value');
    return wanted
      .slice(0, LIMITS.warnings)
      .flatMap((item, index) => mistakesIn(item, items, [...at, index]));
  }
  if (!isRecord(wanted)) return valueMistakes(wanted, shapes, at);
  if (!shapes.some((shape) => mayBe(shape, 'object'))) {
    const held = itemsOf(shapes).length > 0 ? 'a list' : 'one value';
    return never(at, `has fields, but the call holds ${held}`);
  }
  const fields = Object.entries(wanted).slice(0, LIMITS.warnings);
  return fields.flatMap(([key, value]) => {
    const [field, here] = [fieldOf(shapes, key), [...at, key]];
    const found = field.length > 0 ? mistakesIn(value, field, here) : undefined;
    if (found?.length === 0) return [];
    if (isRulesOwn(key, value)) return never(here, 'is in no valid call', outOfWhen(key));
    const hint = () => elsewhere?.(key) ?? unknownFieldHint(key, fieldNamesOf(shapes));
    return found ?? never(here, 'is not a known field', hint());
  });
}

/** A call may carry any header, so only a near miss of the contract's own is a mistake. */
function headerMistakes(headers: object, called: readonly Operation[], at: Path) {
  const shapes = called.flatMap((operation) => partOf(operation, 'header'));
  const known = [...fieldNamesOf(shapes), 'x-session-token'].map((name) => name.toLowerCase());
  const sent = Object.entries(headers).slice(0, LIMITS.warnings);
  return sent.flatMap(([key, value]) => {
    const [name, here] = [key.slice(0, 200).toLowerCase(), [...at, key]];
    if (known.includes(name)) return [];
    if (typeof value === 'number' && isRulesOwn(key, value)) {
      return never(here, 'is not a header of a call', outOfWhen(key));
    }
    const meant = known.find((each) => distance(name, each) <= 2);
    return meant
      ? [mistake(here, `is not a header of the contract. Did you mean "${meant}"?`)]
      : [];
  });
}

/** What in a rule's condition no call could hold, by the contract. */
export function conditionMistakes({ operation: name, when = {} }: Rule, at: Path): Mistake[] {
  const operation = findOperation(name);
  const called = operation ? [operation] : operations;
  const shapesIn = (part: (typeof PARTS)[number]) => called.flatMap((each) => partOf(each, part));
  function elsewhere(key: string) {
    const part = PARTS.find((each) => fieldNamesOf(shapesIn(each)).includes(key));
    return part && ` It belongs in when.${part}.`;
  }
  return [
    ...PARTS.filter((part) => part in when).flatMap((part) => {
      const [shapes, here] = [shapesIn(part), [...at, 'when', part]];
      if (shapes.length === 0) return never(here, `is given, but ${name} takes no JSON body`);
      return mistakesIn(when[part], shapes, here, elsewhere);
    }),
    ...(when.headers ? headerMistakes(when.headers, called, [...at, 'when', 'headers']) : []),
  ];
}
