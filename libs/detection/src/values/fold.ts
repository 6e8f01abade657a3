const NOT_ASCII = /[\u0080-\uffff]/;
const FOLDABLE = /[A-Z]+|[\u0080-\ud7ff\ue000-\uffff]/g;

function foldRun(run: string): string {
  // The dotless i has I as its capital, but is a different letter.
  if (run === 'ı') return run;
  const upper = run.toUpperCase();
  const lower = (upper.length === run.length ? upper : run).toLowerCase();
  return lower.length === run.length ? lower : run;
}

/**
 * Makes texts equal that differ only in case. Letters fold one to one and whatever their
 * neighbours, unlike in `toLowerCase`, so that a part of a text folds as it does in the whole.
 */
export const fold = (text: string): string =>
  NOT_ASCII.test(text) ? text.replace(FOLDABLE, foldRun) : text.toLowerCase();
