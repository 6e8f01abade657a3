import type { Schemas } from '@parapet/api-contract';
import type { Indicator } from '../indicators/indicator';
import { readIndicator } from '../indicators/recognise';

/** One line of a handover: an object, an indicator that nobody has seen, or both. */
export type Finding =
  | {
      object: Schemas['ObjectSummary'];
      indicator?: Indicator;
      /** Set when the object is only an id: the platform has no record of it, or was not asked. */
      record?: 'none' | 'unasked';
    }
  | { object?: undefined; indicator: Indicator; record?: undefined };

const NAMED_BY_INDICATOR: readonly Schemas['ObjectKind'][] = ['url', 'domain', 'ip', 'file'];

export function findingOf(object: Schemas['ObjectSummary']): Finding {
  const indicator = NAMED_BY_INDICATOR.includes(object.kind)
    ? readIndicator(object.id, true)
    : undefined;
  return { object, indicator };
}
