import { expect, test } from 'vitest';
import { BLANK_FORM, describeEffect, toRule } from './rule-form';

const filled = { ...BLANK_FORM, operation: ' getMenu ', json: '{"a": 1}', offContract: true };

test.each([
  ['status', { status: 500, offContract: true }],
  ['patch', { patch: { a: 1 }, offContract: true }],
  ['body', { body: { a: 1 }, offContract: true }],
  ['hang', { fault: 'hang' }],
  ['delay', {}],
  ['pass', { passThrough: true }],
])('the %s effect leaves out what was typed for the others', (effect, fields) => {
  expect(toRule({ ...filled, effect })).toEqual({ operation: 'getMenu', ...fields });
});

test('a range, a rate and headers become a rule that reads the same in its row', () => {
  const typed = { longestDelayMs: '2000', failurePercent: '7', headers: '{"Retry-After": 3}' };
  expect(describeEffect(toRule({ ...BLANK_FORM, ...typed }))).toBe(
    'Wait 0 to 2,000 ms · Answer 500 · Retry-After: 3 · For 7% of calls',
  );
});

test('broken JSON is refused with the name of its field', () => {
  expect(() => toRule({ ...filled, when: '{body}' })).toThrow('The condition is not valid JSON');
});
