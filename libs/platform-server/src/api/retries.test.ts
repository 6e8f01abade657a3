import { findOperation } from '@parapet/api-contract/operations';
import { expect, test } from 'vitest';
import { Retries } from './retries';

function sender() {
  const retries = new Retries();
  return (key, handle, body = {}) =>
    retries.once(
      'kim',
      findOperation('addAlertNote')!,
      { path: {}, query: {}, headers: { 'idempotency-key': key }, body },
      handle,
    );
}

test('a retry waits for the first attempt, and runs only if that fails', async () => {
  const send = sender();
  let fail;
  const failed = send('a', () => new Promise((_, reject) => (fail = reject)));
  const retries = [send('a', () => 'second'), send('a', () => 'third')];
  fail(new Error('The disk is full.'));
  await expect(failed).rejects.toThrow('full');
  expect(await Promise.all(retries)).toEqual(['second', 'second']);
});

test("the order of a body's fields does not make it another request", async () => {
  const send = sender();
  await send('a', () => 'first', { x: 1, y: 2 });
  expect(await send('a', () => 'second', { y: 2, x: 1 })).toBe('first');
});

test('large answers push the oldest keys out', async () => {
  const send = sender();
  const large = 'x'.repeat(3 * 2 ** 20);
  for (const key of ['a', 'b', 'c']) await send(key, () => large);
  expect(await send('b', () => 'again')).toHaveLength(large.length);
  expect(await send('a', () => 'again')).toBe('again');
});
