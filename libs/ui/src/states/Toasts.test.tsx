import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Toasts } from './Toasts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const saved = (onDismiss) => (
  <Toasts
    toasts={[{ id: 7, tone: 'success', title: 'Saved' }]}
    onDismiss={onDismiss}
    dismissLabel="Dismiss"
  />
);

test('a toast lasts five seconds, however often it renders', () => {
  const onDismiss = vi.fn();
  const { rerender } = render(saved(vi.fn()));
  vi.advanceTimersByTime(4999);
  rerender(saved(onDismiss));
  expect(onDismiss).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onDismiss).toHaveBeenCalledExactlyOnceWith(7);
});

test.each([
  ['hover', 'pointerEnter', 'pointerLeave'],
  ['focus', 'focus', 'blur'],
])('%s pauses a toast, which then runs out the time it had left', (_, hold, release) => {
  const onDismiss = vi.fn();
  render(saved(onDismiss));
  vi.advanceTimersByTime(3000);
  fireEvent[hold](screen.getByRole('status'));
  vi.advanceTimersByTime(60_000);
  fireEvent[release](screen.getByRole('status'));
  vi.advanceTimersByTime(1999);
  expect(onDismiss).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onDismiss).toHaveBeenCalledOnce();
});
