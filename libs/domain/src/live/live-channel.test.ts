import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDown, stepChannel, stoppedChannel, type ChannelEvent } from './live-channel';

const after = (events: ChannelEvent[], from = stoppedChannel) =>
  events.reduce((state, event) => stepChannel(state, event, 0).state, from);

test('waits 3 seconds, then 1.8 times longer after each close, up to 70', () => {
  let state = after(['start', 'closed']);
  const waits = Array.from({ length: 8 }, () => {
    const { wakeAt } = state;
    state = after(['wake', 'closed'], state);
    return wakeAt;
  });
  expect(waits).toEqual([3_000, 5_400, 9_720, 17_496, 31_493, 56_687, 70_000, 70_000]);
});

test('each open shortens the wait by 1.2, never below 3 seconds', () => {
  expect(after(['start', 'closed', 'wake', 'opened']).delayMs).toBe(4_500);
  expect(after(['start', 'opened']).delayMs).toBe(3_000);
});

test('pings every 90 seconds while open', () => {
  const open = after(['start', 'opened']);
  expect(open.wakeAt).toBe(90_000);
  expect(stepChannel(open, 'wake', 90_000)).toMatchObject({
    effect: 'ping',
    state: { wakeAt: 180_000 },
  });
});

test('a socket that lets a ping go unanswered until the next is given up', () => {
  const pinged = after(['start', 'opened', 'wake']);
  expect(stepChannel(pinged, 'wake', 90_000).effect).toBe('disconnect');
  expect(stepChannel(pinged, 'wake', 1).effect).toBe('ping');
  expect(stepChannel(after(['heard'], pinged), 'wake', 90_000).effect).toBe('ping');
});

test('is down from the first failed retry until the platform is heard', () => {
  const dropped = after(['start', 'opened', 'heard', 'closed']);
  const refused = after(['wake', 'opened', 'closed'], dropped);
  const opened = after(['wake', 'opened'], refused);
  const states = [dropped, refused, opened, after(['heard'], opened)];
  expect(states.map(isDown)).toEqual([false, true, true, false]);
});

test('an error and the close that follows it count once', () => {
  expect(after(['start', 'closed', 'closed'])).toEqual(after(['start', 'closed']));
});

test('hurrying connects only a waiting channel', () => {
  expect(stepChannel(after(['start', 'closed']), 'hurry', 1).effect).toBe('connect');
  expect(stepChannel(after(['start', 'opened']), 'hurry', 1).effect).toBeUndefined();
  expect(stepChannel(stoppedChannel, 'hurry', 1).effect).toBeUndefined();
});

test('never holds two sockets, and keeps the delay in its bounds', () => {
  const events = fc.constantFrom('start', 'opened', 'heard', 'closed', 'wake', 'hurry', 'stop');
  fc.assert(
    fc.property(fc.array(events, { maxLength: 200, size: 'max' }), (sequence) => {
      let state = stoppedChannel;
      let sockets = 0;
      for (const event of sequence) {
        const step = stepChannel(state, event, 0);
        state = step.state;
        if (step.effect === 'connect') sockets += 1;
        if (step.effect === 'disconnect') sockets = 0;
        expect(sockets).toBe(['connecting', 'open'].includes(state.phase) ? 1 : 0);
        expect(state.delayMs).toBeGreaterThanOrEqual(3_000);
        expect(state.delayMs).toBeLessThanOrEqual(70_000);
      }
    }),
    { seed: 42 },
  );
});
