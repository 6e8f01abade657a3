import type { OperationId } from '@parapet/api-contract';
import { expect } from '@playwright/test';
import type { World } from './world';

/** Waits until exactly this many tabs hold an open live channel. */
export const expectSockets = (world, count) =>
  expect.poll(async () => (await world.control('GET', '')).sockets).toBe(count);

/** Opens a page and waits until live messages can reach it. */
export async function openLive(world, path = '/users/about') {
  await world.open(path);
  await expectSockets(world, 1);
}

export const expectCalls = (world: World, operationId: OperationId, count) =>
  expect.poll(async () => (await world.calls(operationId)).length, operationId).toBe(count);

/** Moves only the platform's clock, which the console follows over the live channel. */
export const passOnPlatform = (world, advanceMs) => world.control('POST', '/clock', { advanceMs });

/** Stops the browser's timers, so that `page.clock.runFor` alone moves them. */
export async function holdTimers(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1_000);
}

/** Pushes news that the console gathers for a while, and moves its timers until `shown` holds. */
export async function pushGathered(page, world, message, shown) {
  await holdTimers(page);
  await world.push(message);
  await expect.poll(() => page.clock.runFor(1_000).then(shown)).toBe(true);
  await page.clock.resume();
}

/** On the mock's sign-in page, continues as the world's own user. */
export const signInAsBefore = (page) => page.getByRole('button', { name: /Ana Rivera/ }).click();
