import { refName, type JsonSchema } from '@parapet/api-contract/json-schema';
import { responseSchema, type Operation } from '@parapet/api-contract/operations';
import type { Asked } from '../ask';
import { resolved } from '../inputs';
import type { Verdict } from '../result';
import { isRow } from '../samples';
import { broken, HELD, unjudged } from './verdict';

const UNITS = { seconds: 1000, milliseconds: 1, microseconds: 1e-3, nanoseconds: 1e-6 };
const UNIT_OF_SCHEMA: Record<string, keyof typeof UNITS> = {
  UnixSeconds: 'seconds',
  UnixMillis: 'milliseconds',
};
const [EARLIEST, LATEST] = [Date.UTC(2000, 0), Date.UTC(2100, 0)];

const unitOf = ({ $ref }: JsonSchema) => ($ref ? UNIT_OF_SCHEMA[refName($ref)] : undefined);

/** How many milliseconds a step of this field is, if it is a time. */
export function millisIn(schema: JsonSchema): number | undefined {
  const unit = [schema, ...(schema.oneOf ?? [])].map(unitOf).find(Boolean);
  return unit && UNITS[unit];
}

interface Time {
  field: string;
  value: number;
  unit: string;
  /** Another unit, in which the value would be a date of this century. */
  looksLike?: string;
}

/** Each time in a value. Zero is the same in every unit, so it says nothing. */
export function timesIn(schema: JsonSchema, value: unknown, field: string): Time[] {
  const unit = unitOf(schema);
  if (unit) {
    if (typeof value !== 'number' || value === 0) return [];
    const [looksLike] =
      Object.entries(UNITS).find(
        ([name, millis]) => name !== unit && value * millis >= EARLIEST && value * millis < LATEST,
      ) ?? [];
    return [{ field, value, unit, looksLike }];
  }
  const { properties = {}, items, allOf = [], anyOf = [], oneOf = [] } = resolved(schema);
  const own = Array.isArray(value)
    ? value.flatMap((item) => timesIn(items ?? {}, item, `${field}[]`))
    : Object.entries(isRow(value) ? properties : {}).flatMap(([name, inner]) =>
        timesIn(inner, Object(value)[name], `${field}.${name}`),
      );
  return [...own, ...[...allOf, ...anyOf, ...oneOf].flatMap((part) => timesIn(part, value, field))];
}

export const wrongUnit = ({ field, value, unit, looksLike }: Time) =>
  `${field} must be in ${unit}, but ${value} looks like ${looksLike}.`;

/**
 * A time in seconds reads as January 1970, but so do the logs of a machine whose clock was never
 * set. Such dates may be true if a field mixes them with others, or if `vouches` says that a list of
 * logs is filtered by them as they stand.
 */
export function judgeTimeUnits(
  answers: Asked[],
  vouches: (list: Operation) => boolean,
): [Operation, Verdict][] {
  const fields = new Map<string, (Time & { answer: Asked })[]>();
  for (const answer of answers) {
    for (const time of timesIn(responseSchema(answer.operation, 200) ?? {}, answer.body, 'body')) {
      const key = `${answer.operation.id} ${time.field}`;
      if (!fields.get(key)?.push({ ...time, answer })) fields.set(key, [{ ...time, answer }]);
    }
  }
  const hasOldLogs = [...fields.values()].some((times) =>
    times.some(
      ({ looksLike, field, answer: { operation } }) =>
        looksLike === 'seconds' &&
        (times.some((other) => !other.looksLike) ||
          (field === `body.items[].${operation.period}` && vouches(operation))),
    ),
  );
  return [...fields.values()].flatMap((times): [Operation, Verdict][] => {
    const time = times.find(({ looksLike }) => looksLike) ?? times[0];
    if (!time) return [];
    const { answer, looksLike, field } = time;
    if (!looksLike) return [[answer.operation, HELD]];
    const mayBeTrue = looksLike === 'seconds' && hasOldLogs && field !== 'body.serverTime';
    const verdict = mayBeTrue
      ? unjudged(
          `${field} has dates in early 1970, which may be seconds or a clock that was not set`,
        )
      : broken(wrongUnit(time), answer);
    return [[answer.operation, verdict]];
  });
}
