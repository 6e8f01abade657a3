import type { DetectionEvent } from '../event';
import { fieldsOf, testsOf, type Filter } from '../filter/filter';
import { LIMITS } from '../limits';
import type { LogSource } from '../rule';
import { textOf } from '../sources/field';
import { fold } from '../values/fold';
import { valueMatches } from '../values/value-test';
import type { Condition } from './conditions';
import { fieldsFor } from './screen';
import { isPassing, masked } from './stable-values';

/** What ran or was touched, who did it, and where, as Sigma names them in each kind of log. */
const TELLING = `
  Image CommandLine ParentImage SourceImage TargetImage ImageLoaded TargetFilename TargetObject
  PipeName QueryName DestinationIp DestinationPort ScriptBlockText Path HostApplication ProcessName
  ServiceName ServiceFileName ImagePath TaskName ShareName RelativeTargetName ObjectName
  User SubjectUserName TargetUserName IpAddress Computer
  src_ip id.orig_h dst_ip dest_ip id.resp_h query cs-host
  eventName userIdentity.arn sourceIPAddress exe auid program node hostname`
  .trim()
  .split(/\s+/);

/** These narrow nothing, unless the rule allows several values. */
const OF_THE_LOG = /^(?:EventID|Channel|Provider_Name|event_type|_path|_kind|type)$/;
const MOST_VALUES = 5;
const MOST_FIELDS = 200;

interface DraftRule {
  logSource: LogSource;
  filter: Filter;
}

/** For a keyword, the event's fields that hold it. */
function testedFields(filter: Filter, { fields }: Pick<DetectionEvent, 'fields'> = { fields: {} }) {
  const tests = testsOf(filter);
  const valuesAllowed = (name: string) =>
    tests.flatMap((test) => (test.kind === 'text' && test.field === name ? test.patterns : []));
  return tests
    .flatMap((test) =>
      test.kind !== 'reference' && test.field === null
        ? Object.keys(fields).filter((name) => valueMatches(test, fields[name] ?? []))
        : fieldsOf(test).filter((name) => name !== null),
    )
    .filter((name) => !OF_THE_LOG.test(name) || valuesAllowed(name).length > 1);
}

function conditionOn(field: string, texts: string[], ruleText: string): Condition {
  const distinct = (values: string[]) => [...new Map(values.map((v) => [fold(v), v])).values()];
  const patterns = texts.map((text) => masked(field, text, ruleText));
  const canMask = (text: string) =>
    !text.includes('*') && text.length <= LIMITS.steppedValueCharacters;
  if (patterns.join() !== texts.join() && texts.every(canMask)) {
    return { field, operator: 'matches', values: distinct(patterns) };
  }
  const isLong = texts.some((text) => text.length > LIMITS.valueCharacters);
  const starts = texts.map((text) => text.slice(0, LIMITS.valueCharacters));
  return { field, operator: isLong ? 'startsWith' : 'is', values: distinct(starts) };
}

/**
 * The conditions that an exception for these matches starts with, and the fields that could be
 * added. It always covers the first event, and rather too few of the others than too many.
 */
export function draftConditions({ logSource, filter }: DraftRule, events: DetectionEvent[]) {
  const valuesOf = (name: string) =>
    events.map((event) => {
      const [value] = [fieldsFor(logSource, event)(name).read(event.fields) ?? []].flat();
      return value?.trim() && value !== '-' && !isPassing(name, value) ? value : undefined;
    });
  const ruleText = JSON.stringify(filter).toLowerCase();
  const [first] = events;
  const tested = testedFields(filter, first);

  const conditions: Condition[] = [];
  const seenOrigins = new Set<string>();
  for (const name of new Set([...TELLING, ...tested])) {
    const values = valuesOf(name);
    if (!first || !values[0]) continue;
    // One launch is in Sysmon and in Security, and a field of only one would leave the other.
    if (!TELLING.includes(name) && values.includes(undefined)) continue;
    // Such as the `SubjectUserName` of a 4688, which `User` has read already.
    const origins = fieldsFor(logSource, first)(name).origins(first.fields);
    if (origins.every((origin) => seenOrigins.has(origin))) continue;
    for (const origin of origins) seenOrigins.add(origin);

    const texts = values.filter((value) => value !== undefined);
    const condition = conditionOn(name, texts, ruleText);
    if (condition.values.length <= MOST_VALUES) conditions.push(condition);
    else if (tested.includes(name)) conditions.push(conditionOn(name, [values[0]], ruleText));
  }

  const names = [...conditions.map(({ field }) => field), ...Object.keys(first?.fields ?? {})];
  const fields = [...new Set(names)].flatMap((name) => {
    const value = valuesOf(name)[0] ?? (first && textOf(first.fields, name));
    const isOffered = value && !isPassing(name, value) && !name.includes('|');
    return isOffered ? { name, value: value.slice(0, LIMITS.valueCharacters) } : [];
  });
  return { conditions, fields: fields.slice(0, MOST_FIELDS) };
}
