import type { Schemas } from '@parapet/api-contract';
import type { Step } from '../objects/trail';

export type Indicator = Schemas['Indicator'];

/** What looked like an indicator, and was not looked up. */
export interface Skipped {
  reason:
    | 'fileName'
    | 'code'
    | 'dash'
    | 'unknownEnding'
    | 'leadingZeros'
    | 'wideRange'
    | 'innerLink'
    | 'wholeLine'
    | 'wrapper'
    | 'encoding'
    | 'overlong'
    | 'malformed'
    | 'hashLength'
    | 'name'
    | 'attachment'
    | 'notText';
  text: string;
  /** Set when it is only doubtful, and can be looked up as this. */
  indicator?: Indicator;
  file?: string;
  line?: number;
}

export type Found = Indicator | Skipped;

export const isRange = ({ type, value }: Indicator) => type === 'ip' && /[/-]/.test(value);

export const LOOKUP_LIMITS = { bytes: 1024 * 1024, indicators: 5_000, valueLength: 2_048 };

export const SEARCH_LENGTH_LIMIT = 300;

/** Whether pasted text is more than a search bar can hold. */
export function needsLookup(text: string): boolean {
  const trimmed = text.trim();
  return trimmed.length > SEARCH_LENGTH_LIMIT || /[\n\r\u2028\u2029]/.test(trimmed);
}

/** The drawer for an indicator that matched no object. An address is judged by its domain. */
export function stepForIndicator({ type, value }: Indicator): Step {
  if (type === 'email') return { kind: 'domain', id: value.slice(value.lastIndexOf('@') + 1) };
  return { kind: type === 'url' || type === 'domain' || type === 'ip' ? type : 'file', id: value };
}
