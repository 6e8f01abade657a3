import type { ActiveRule, Rule } from '../../../src/control/types';
import { typedJson } from '../text';

export const EFFECTS = {
  status: 'Answer with a status',
  delay: 'Only delay the real answer',
  pass: 'Give the real answer, ahead of later rules',
  patch: 'Patch the real answer',
  body: 'Replace the body',
  drop: 'Drop the connection',
  hang: 'Never answer',
  malformed: 'Send broken JSON',
  lost: 'Do it, and lose the answer',
};

export const BLANK_FORM = {
  operation: '',
  effect: 'status' as keyof typeof EFFECTS,
  status: '500',
  code: '',
  json: '',
  delayMs: '',
  longestDelayMs: '',
  failurePercent: '',
  headers: '',
  times: '',
  when: '',
  first: false,
  offContract: false,
};

export type RuleForm = typeof BLANK_FORM;

export const canBreakContract = ({ effect }: RuleForm) =>
  ['status', 'patch', 'body'].includes(effect);

export const canFail = ({ effect }: RuleForm) => effect !== 'delay' && effect !== 'pass';
export const sendsAnswer = ({ effect }: RuleForm) => !['drop', 'hang', 'lost'].includes(effect);

/** Takes the fields of the chosen effect only. The mock judges the rest. */
export function toRule(form: RuleForm): Record<keyof Rule, unknown> {
  const { effect } = form;
  const number = (text: string) => (text ? Number(text) : undefined);
  const [min, max] = [number(form.delayMs), number(form.longestDelayMs)];
  const percent = canFail(form) ? number(form.failurePercent) : undefined;
  return {
    operation: form.operation.trim(),
    when: typedJson('The condition', form.when),
    times: number(form.times),
    first: form.first || undefined,
    delayMs: max === undefined ? min : { min: min ?? 0, max },
    failureRate: percent && percent / 100,
    headers: sendsAnswer(form) ? typedJson('The list of headers', form.headers) : undefined,
    passThrough: effect === 'pass' || undefined,
    status: effect === 'status' ? number(form.status) : undefined,
    code: effect === 'status' ? number(form.code) : undefined,
    body: effect === 'body' ? typedJson('The body', form.json) : undefined,
    patch: effect === 'patch' ? typedJson('The patch', form.json) : undefined,
    fault: ['drop', 'hang', 'malformed', 'lost'].find((fault) => fault === effect),
    offContract: (canBreakContract(form) && form.offContract) || undefined,
  };
}

const describeDelay = (delay: NonNullable<Rule['delayMs']>) =>
  (typeof delay === 'object' ? [delay.min, delay.max] : [delay])
    .map((ms) => ms.toLocaleString('en'))
    .join(' to ');

export function describeEffect(rule: Rule & Pick<ActiveRule, 'replay'>) {
  const { replay } = rule;
  if (replay) return `Replay ${replay.file} (${replay.answers.toLocaleString('en')} answers)`;
  const { delayMs, status, code, body, patch, fault, headers = {}, failureRate } = rule;
  const parts = [
    delayMs && `Wait ${describeDelay(delayMs)} ms`,
    status && `Answer ${status}${code ? ` with error ${code}` : ''}`,
    body !== undefined && `Send ${JSON.stringify(body)}`,
    patch && `Patch with ${JSON.stringify(patch)}`,
    fault && EFFECTS[fault],
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    failureRate !== undefined &&
      `For ${failureRate.toLocaleString('en', { style: 'percent', maximumFractionDigits: 2 })} of calls`,
  ];
  return parts.filter(Boolean).join(' · ') || 'Answer as usual';
}
