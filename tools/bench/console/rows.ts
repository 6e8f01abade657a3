export interface Row {
  figure: string;
  measured: string;
  target: string;
  result: 'met' | 'MISSED' | 'reported';
}

export const row = (figure: string, measured: string, target: string, met: boolean): Row => ({
  figure,
  measured,
  target,
  result: met ? 'met' : 'MISSED',
});

/** By nearest rank. */
export const percentile = (values: number[], rank: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1] ?? NaN;

export const median = (values: number[]) => percentile(values, 50);

export function ratioRow(figure: string, ms: number, baseMs: number, limit: number) {
  const measured = `${(ms / baseMs).toFixed(2)}x (${ms.toFixed(0)} / ${baseMs.toFixed(0)} ms)`;
  return row(figure, measured, `at most ${limit}x`, ms / baseMs <= limit);
}

export function heapRow(figure: string, before: number, after: number) {
  const growth = (after / before - 1) * 100;
  const measured = `${growth.toFixed(1)}% (${before.toFixed(1)} to ${after.toFixed(1)} MB)`;
  return row(figure, measured, 'at most 10%', growth <= 10);
}
