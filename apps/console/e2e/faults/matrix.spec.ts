import { OPERATION_IDS } from '../support/operation-ids';
import { expect, test } from '../support/test';
import { CASE_JOURNEYS } from './cases';
import { EXCEPTIONS } from './exceptions';
import { NOT_CALLED_BY_THE_CONSOLE, READS } from './reads';
import { WRITES } from './writes';

const JOURNEYS = { ...READS, ...WRITES, ...CASE_JOURNEYS, ...EXCEPTIONS };
const FAULTS = [{ status: 500 }, { fault: 'hang' }, { fault: 'malformed' }];
const TOLD = /Trace ID|Something went wrong|Error code|could not/i;

test('every operation has a journey in the fault matrix', () => {
  expect([...Object.keys(JOURNEYS), ...NOT_CALLED_BY_THE_CONSOLE].sort()).toEqual(
    OPERATION_IDS.toSorted(),
  );
});

for (const [operation, journey] of Object.entries(JOURNEYS)) {
  test.describe(() => {
    test.use({ scenario: journey.scenario ?? 'default' });

    test(
      `${operation} fails, hangs and garbles`,
      { tag: '@slow' },
      async ({ page, world, expectedErrors }) => {
        if (journey.logs) expectedErrors.push(journey.logs);
        for (const fault of FAULTS) {
          await test.step(JSON.stringify(fault), async () => {
            // An open console would answer the reset with calls of its own.
            await page.goto('about:blank');
            await world.reset();
            await world.addRule({ operation, ...fault });
            await world.open(typeof journey.at === 'string' ? journey.at : await journey.at(world));
            const typed = await journey.act?.(page, world);
            const text = await typed?.inputValue();
            await expect.poll(async () => (await world.calls(operation)).length).toBeGreaterThan(0);
            if (fault.fault === 'hang') await page.clock.fastForward(30_000);

            // A hunt waits until it is cancelled, and a quiet journey carries on without the answer.
            const isWaiting = journey.waits && fault.fault === 'hang';
            if (isWaiting)
              await page.getByRole('button', { name: /^Cancel/, disabled: false }).click();
            else if (!journey.quiet) await expect(page.getByText(TOLD).first()).toBeVisible();
            await expect(page.getByRole('main').or(page.getByRole('dialog')).first()).toContainText(
              /\w/,
            );
            await expect(page.getByRole('status', { name: /Loading/ })).toHaveCount(0);
            await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
            if (typed) await expect(typed).toHaveValue(text);
          });
        }
      },
    );
  });
}
