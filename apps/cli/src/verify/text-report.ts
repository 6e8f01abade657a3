import { stripVTControlCharacters, styleText } from 'node:util';
import type { Outcome, Result } from './result';

const LOOK = {
  passed: { label: 'passed', colour: 'green' },
  skipped: { label: 'skipped', colour: 'gray' },
  unexercised: { label: 'not exercised', colour: 'yellow' },
  failed: { label: 'FAILED', colour: 'red' },
} as const satisfies Record<Outcome, unknown>;

const WIDTH = LOOK.unexercised.label.length;
const OUTCOMES = Object.keys(LOOK) as Outcome[];

/** A platform's words are quoted in reasons, and must not move the cursor or break the XML. */
export const printable = (text: string) =>
  stripVTControlCharacters(text)
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ')
    .trim();

function describe({ operation, outcome, reasons, request }: Result, coloured: boolean) {
  const { label, colour } = LOOK[outcome];
  const padded = label.padEnd(WIDTH);
  const title = `${coloured ? styleText(colour, padded) : padded}  ${operation.id}`;
  if (outcome === 'skipped') return `${title} (${reasons.join()})`;
  const details = [...reasons, ...(request ? [request] : [])];
  return [
    `${title}  ${operation.method} ${operation.path}`,
    ...details.map((line) => `${' '.repeat(WIDTH)}    ${printable(line)}`),
  ].join('\n');
}

/** Failures come last, where the terminal stops scrolling. */
export function textReport(results: Result[], coloured = false) {
  const groups = OUTCOMES.map((outcome) => ({
    label: LOOK[outcome].label.toLowerCase(),
    members: results.filter((result) => result.outcome === outcome),
  }));
  const lines = groups.flatMap(({ members }) => members.map((one) => describe(one, coloured)));
  const counts = groups.map(({ label, members }) => `${members.length} ${label}`);
  const total = `${results.length} ${results.length === 1 ? 'operation' : 'operations'}`;
  return `${lines.join('\n')}\n\n${total}: ${counts.join(', ')}.`;
}
