import type { Schemas } from '@parapet/api-contract';
import { isRange } from '../indicators/indicator';
import { readIndicator } from '../indicators/recognise';

/** One line of a handover: an object, an indicator with what is known of it, or both. */
export interface Finding extends Partial<Schemas['IndicatorMatch']> {
  /** Set when the object is only an id: the platform has no record of it, or was not asked. */
  record?: 'none' | 'unasked';
  /** What was not looked up, and why. */
  skipped?: { text: string; cause: string };
}

/** A platform that knows no ranges says nothing of their addresses, which is not "not seen". */
export function stateOf({ indicator, object, addresses, record, skipped }: Finding) {
  const isUnanswered = indicator && isRange(indicator) && !addresses;
  if (skipped || record === 'unasked' || isUnanswered) return 'unchecked';
  return object && !record ? 'seen' : 'unseen';
}

const NAMED_BY_INDICATOR: readonly Schemas['ObjectKind'][] = ['url', 'domain', 'ip', 'file'];

/** A file with no SHA-1 goes by another hash, or else by its path, which is no indicator. */
const FILE_HASH = /^(?:sha256:|md5:)?([\da-f]+)$/i;

export function findingOf(object: Schemas['ObjectSummary']): Finding {
  const value = object.kind === 'file' ? FILE_HASH.exec(object.id)?.[1] : object.id;
  const isNamed = value !== undefined && NAMED_BY_INDICATOR.includes(object.kind);
  return { object, indicator: isNamed ? readIndicator(value, true) : undefined };
}
