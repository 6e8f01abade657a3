import type { Schemas } from '@parapet/api-contract';

export const silentFirst = (feeds: Schemas['Feed'][]) =>
  feeds.toSorted((a, b) => Number(b.silent) - Number(a.silent) || (a.name < b.name ? -1 : 1));

/** A feed's limit, for the audit log. */
export const silenceInWords = (ms: number) =>
  ms === 0 ? 'never' : ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`;
