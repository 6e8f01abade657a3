import { stripVTControlCharacters, styleText } from 'node:util';
import type { Judgement, Outcome, Result } from './result';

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

/** Each reason, and after it the call that showed it. */
export function reasonLines({ reasons, request, judgements }: Result) {
  const faults = judgements.filter((one) => one.is === 'broken');
  const ofShape = reasons.slice(0, reasons.length - faults.length);
  return [
    ...ofShape,
    ...(ofShape.length > 0 && request ? [request] : []),
    ...faults.flatMap((fault) => [fault.reason, ...(fault.request ? [fault.request] : [])]),
  ];
}

/** What held, what could not be judged and why, and what deserves a look. */
export function behaviourLines({ judgements }: Result) {
  const held = judgements.filter(({ is }) => is === 'held').map(({ check }) => check);
  const excuses = new Map<string, string[]>();
  const warnings: string[] = [];
  for (const one of judgements) {
    if (one.is === 'warning') warnings.push(`Warning: ${one.reason}`);
    if (one.is === 'unjudged')
      excuses.set(one.reason, [...(excuses.get(one.reason) ?? []), one.check]);
  }
  return [
    ...(held.length > 0 ? [`Held: ${held.join(', ')}.`] : []),
    ...[...excuses].map(
      ([why, checks]) => `Not judged (${checks.join(', ')}): ${why.replace(/\.?$/, '.')}`,
    ),
    ...warnings,
  ];
}

function behaviourSummary(results: Result[]) {
  const all = results.flatMap(({ judgements }) => judgements);
  const count = (kind: Judgement['is']) => all.filter(({ is }) => is === kind).length;
  const warnings = `${count('warning')} ${count('warning') === 1 ? 'warning' : 'warnings'}`;
  return `Behaviour: ${count('held')} held, ${count('unjudged')} not judged, ${count('broken')} broken, ${warnings}.`;
}

function describe(result: Result, coloured: boolean) {
  const { operation, outcome, reasons } = result;
  const { label, colour } = LOOK[outcome];
  const padded = label.padEnd(WIDTH);
  const title = `${coloured ? styleText(colour, padded) : padded}  ${operation.id}`;
  if (outcome === 'skipped') return `${title} (${reasons.join()})`;
  const details = [...reasonLines(result), ...behaviourLines(result)];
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
  return `${lines.join('\n')}\n\n${behaviourSummary(results)}\n${total}: ${counts.join(', ')}.`;
}
