import { expect, test } from '../support/test';
import { COMMON_ERROR, openSimulator } from './simulator';

const STATUS = 'getNetworkSimulationStatus';
const statusCalls = async (world) => (await world.calls(STATUS)).length;

test('polls every 5 s until success, stays locked, and unlocks unaided at 600 s', async ({
  page,
  world,
}) => {
  const { dialog, run, expectToast } = await openSimulator({ page, world }, 1, 5);
  await expect(dialog).toContainText('6.10.0');
  await run.click();
  await expectToast('Simulation submitted');
  await expect(run).toBeDisabled();
  await expect(run).toHaveAccessibleDescription('The simulation is in progress.');

  const before = await statusCalls(world);
  await world.advance(5000);
  await expect.poll(() => statusCalls(world)).toBeGreaterThan(before);
  await expect(run).toBeDisabled();

  await world.control('POST', '/clock', { advanceMs: 7000 });
  await page.clock.fastForward(5000);
  await expectToast('The simulated traffic was sent');
  await expect(run).toBeDisabled();
  await expect(run).toHaveAccessibleDescription(/run it again in 10 min/);

  // Its age counts from its arrival, which the next move of the clock must not overtake.
  const reread = page.waitForEvent('requestfinished', (call) =>
    call.url().endsWith('/task-status'),
  );
  await world.advance(540_000);
  await reread;
  await expect(run).toHaveAccessibleDescription(/run it again in 1 min/);
  await world.addRule({ operation: STATUS, fault: 'hang' });
  await world.advance(48_000);
  await expect(run).toBeEnabled();
});

test('each failure frees the button and gives its own message', async ({ page, world }) => {
  // Slide 5 shares slide 1's pages, so a link may name this one through it.
  const { run, expectToast } = await openSimulator({ page, world }, 5, 5);
  await world.addRule({ operation: 'triggerNetworkSimulation', status: 500, times: 1 });
  await run.click();
  await expectToast(COMMON_ERROR, 'Trace ID');
  await expect(run).toBeEnabled();

  const failed = (reason) => ({ patch: { data: { status: 'FAILED', reason } } });
  for (const [answer, message] of [
    [failed('SMS error'), 'The SMS could not send the traffic.'],
    [failed('Non-SMS error'), 'The platform could not reach the SMS.'],
    [failed('Something new'), COMMON_ERROR],
    [{ status: 500 }, COMMON_ERROR],
  ]) {
    await world.control('POST', '/reset');
    await run.click();
    await expectToast('Simulation submitted');
    await world.addRule({ operation: STATUS, ...answer });
    await page.clock.fastForward(5000);
    await expectToast(message);
    await expect(run).toBeEnabled();
  }
});

test('the button says why it is disabled', async ({ page, world }) => {
  for (const [scenario, explanation] of [
    ['simulation-no-appliances', /No SMS is connected/],
    ['simulation-old-sms', /version 6\.2 or later/],
    ['simulation-unknown-sms-version', /version 6\.2 or later/],
    ['simulation-locked', /run it again in 1 min/],
  ]) {
    await world.create(scenario);
    const { run } = await openSimulator({ page, world }, 1, 5);
    await expect(run).toHaveAccessibleDescription(explanation);
    await expect(run).toBeDisabled();
  }
});

test.describe('a run that someone else started', () => {
  test.use({ scenario: 'simulation-in-progress' });

  test('locks the button, and is polled until it ends', async ({ page, world }) => {
    const { dialog, run, expectToast } = await openSimulator({ page, world }, 1, 5);
    await expect(dialog.getByRole('list', { name: 'Recent runs' })).toContainText('Submitted');
    await expect(run).toHaveAccessibleDescription('The simulation is in progress.');
    await expect(run).toBeDisabled();
    await dialog.getByRole('button', { name: 'Next simulation' }).click();
    await page.clock.fastForward(5000);
    await expect.poll(() => statusCalls(world)).toBeGreaterThan(1);

    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(dialog).toBeHidden();
    await world.addRule({
      operation: STATUS,
      patch: { data: { status: 'FAILED', reason: 'SMS error' } },
    });
    await page.clock.fastForward(5000);
    await expectToast('The SMS could not send the traffic.');
    const atEnd = await statusCalls(world);
    await page.clock.fastForward(61_000);
    // The session poll shows that the minute's timers have fired.
    await expect.poll(async () => (await world.calls('getSession')).length).toBeGreaterThan(1);
    expect(await statusCalls(world)).toBe(atEnd);
  });
});

test.describe('a run that nothing detects', () => {
  test.use({ scenario: 'simulation-not-detected' });

  test('is reported after the simulator has closed', async ({ page, world }) => {
    const { dialog, run, expectToast } = await openSimulator({ page, world }, 3);
    await run.click();
    await expect(dialog.getByRole('list', { name: 'Recent runs' })).toContainText('Submitted');
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(dialog).toBeHidden();
    await world.advance(60_000);
    await expectToast('A simulation was not detected in time', 'simulation.user');
  });
});
