import { expect, test } from './support/test';

test.describe('with the event store down', { tag: '@slow' }, () => {
  test.use({ scenario: 'store-down' });

  test('the queue says so and still works, and a hunt claims no result', async ({
    page,
    world,
  }) => {
    await world.open('/workbench');
    const main = page.getByRole('main');
    await expect(main.getByText('The event store does not answer', { exact: true })).toBeVisible();
    await expect(main.getByRole('row').nth(1)).toBeVisible();

    await world.open('/app/threat-hunting?q=powershell');
    await expect(main.getByText(/does not answer\. Alerts can still be triaged/)).toBeVisible();
    await expect(main.getByRole('button', { name: 'Retry' })).toBeVisible();
  });
});

test.describe('with events lost', { tag: '@slow' }, () => {
  test.use({ scenario: 'store-incomplete' });

  test('a hunt says how many it cannot find', async ({ page, world }) => {
    await world.open('/app/threat-hunting?q=nothing-like-this');
    await expect(page.getByText('It has lost 48,210 events')).toBeVisible();
  });
});
