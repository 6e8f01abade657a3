import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

test.use({
  worldOptions: { strict: false },
  scenario: {
    rules: [{ operation: 'listAlerts', when: { query: { sevrity: 'high' } }, status: 500 }],
  },
});

test('the panel shows warnings, and calls in flight', { tag: '@slow' }, async ({ page, world }) => {
  const region = (name) => page.getByRole('region', { name, exact: true });
  await world.rule({ operation: 'getMenu', fault: 'hang' });
  await page.goto('/__mock/');
  await page.getByRole('link', { name: world.id.slice(0, 8) }).click();
  await expect(page.getByRole('status').getByText('Did you mean "severity"?')).toBeVisible();

  await page.getByRole('button', { name: 'Add a rule' }).click();
  const dialog = page.getByRole('dialog', { name: 'Add a rule' });
  await dialog.getByLabel('Operation').fill('getMenu');
  await dialog.getByLabel('Failure rate').fill('30');
  await dialog.getByLabel('Headers of the answer').fill('{"Retry-After": 5}');
  await dialog.getByRole('button', { name: 'Add rule' }).click();
  await expect(region('Rules').getByRole('row', { name: /30% of calls/ })).toContainText(
    'never applies, because rule-2 comes first',
  );

  const leaving = new AbortController();
  const call = Promise.allSettled([world.api.getMenu({ signal: leaving.signal })]);
  const row = region('Journal').getByRole('row', { name: /getMenu/ });
  await expect(row).toContainText('Waiting');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  leaving.abort();
  await call;
  await expect(row).toContainText('None');
});
