import { stringify } from 'yaml';
import { and, or, testsOf, type Filter, type Test } from '../filter/filter';
import { parseRules } from '../sigma/parse';
import { writeTest } from '../sigma/write-test';
import { ANY_LOG } from '../sources/any-log';
import { MILLISECONDS, TIMESTAMP } from './field-names';

/** What a rule cannot say. `detail` is the field, or why the rule was refused. */
export interface Omission {
  reason: 'time' | 'fieldName' | 'everything' | 'nothing' | 'refused';
  detail?: string;
}

const LONGEST_TITLE = 80;

const isTest = (filter: Filter): filter is Test => !('of' in filter);

/** Sigma has no word for "always", which `*` is. */
function simplified(filter: Filter): Filter | boolean {
  if (isTest(filter)) return filter;
  if (filter.kind === 'not') {
    const inner = simplified(filter.of);
    return typeof inner === 'boolean' ? !inner : { kind: 'not', of: inner };
  }
  const decisive = filter.kind === 'or';
  const parts = filter.of.map(simplified);
  if (parts.includes(decisive)) return decisive;
  const open = parts.filter((part) => typeof part !== 'boolean');
  return open.length > 0 ? (decisive ? or : and)(open) : !decisive;
}

function omissionsOf(filter: Filter): Omission[] {
  return testsOf(filter).flatMap(({ field }): Omission[] => {
    if (field === TIMESTAMP || field === MILLISECONDS)
      return [{ reason: 'time', detail: TIMESTAMP }];
    const isWritable = field === null || (field === field.trim() && /^[^|]+$/.test(field));
    return isWritable ? [] : [{ reason: 'fieldName', detail: field }];
  });
}

function writeDetection(whole: Filter) {
  const selections: Record<string, unknown> = {};
  const counts = { selection: 0, filter: 0 };
  type Kind = keyof typeof counts;

  function select(kind: Kind, content: unknown) {
    const name = ++counts[kind] > 1 ? `${kind}_${counts[kind]}` : kind;
    selections[name] = content;
    return name;
  }

  /** A map holds a key only once, so a repeated one begins another. */
  function mapsOf(tests: Test[]) {
    const maps: Map<string, unknown>[] = [];
    for (const { key, values } of tests.map(writeTest)) {
      if (maps.every((map) => map.has(key))) maps.push(new Map());
      maps.find((map) => !map.has(key))?.set(key, values.length === 1 ? values[0] : values);
    }
    return maps;
  }

  function write(filter: Filter, kind: Kind, isInner: boolean): string {
    if (filter.kind === 'not') return `not ${write(filter.of, 'filter', true)}`;
    const parts = isTest(filter) ? [filter] : filter.of;
    const tests = parts.filter(isTest);
    const isAny = filter.kind === 'or';
    const contents =
      isAny && tests.length > 1 ? [tests.flatMap((test) => mapsOf([test]))] : mapsOf(tests);
    const terms = [
      ...contents.map((content) => select(kind, content)),
      ...parts.filter((part) => !isTest(part)).map((part) => write(part, kind, true)),
    ];
    const text = terms.join(isAny ? ' or ' : ' and ');
    return isInner && terms.length > 1 ? `(${text})` : text;
  }

  const condition = write(whole, 'selection', false);
  return { ...selections, condition };
}

/**
 * A Sigma rule that matches the events that a query finds. Of conditions that must all hold, one
 * that Sigma cannot say is left out and named; where that leaves none, there is no rule.
 */
export function huntToRule(query: string, filter: Filter): { text?: string; omitted: Omission[] } {
  const whole = simplified(filter);
  if (typeof whole === 'boolean')
    return { omitted: [{ reason: whole ? 'everything' : 'nothing' }] };
  const omitted = [...new Map(omissionsOf(whole).map((each) => [each.detail, each])).values()];
  const parts = whole.kind === 'and' ? whole.of : [whole];
  const carried = parts.filter((part) => omissionsOf(part).length === 0);
  if (carried.length === 0) return { omitted };

  const line = query.trim().replace(/\s+/g, ' ');
  const shown = [...line];
  const without = omitted.map(({ detail }) => detail).join(', ');
  const rule = {
    title: shown.length > LONGEST_TITLE ? `${shown.slice(0, LONGEST_TITLE).join('')}…` : line,
    status: 'experimental',
    description: `From the hunt ${line}${without && `, without its conditions on ${without}`}`,
    logsource: ANY_LOG,
    detection: writeDetection(and(carried)),
    level: 'medium',
  };
  const style = { lineWidth: 0, blockQuote: false, singleQuote: true, doubleQuotedAsJSON: true };
  const text = stringify(rule, { ...style, indent: 4 });
  const [refusal] = parseRules(text, '').refused;
  return refusal ? { omitted: [{ reason: 'refused', detail: refusal.reason }] } : { text, omitted };
}
