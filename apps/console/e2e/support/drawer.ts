import { expect } from '@playwright/test';

/** The address of a page with this object's drawer open. */
export function drawerLink({ kind, id }, context = {}, path = '/workbench') {
  const extras = Object.entries(context).map(([name, value]) => [`open.1.${name}`, value]);
  return `${path}?${new URLSearchParams([['open', `${kind}:${id}`], ...extras])}`;
}

/** The value beside a label. */
export const row = (within, label) =>
  within
    .getByRole('term')
    .and(within.page().getByText(label, { exact: true }))
    .locator('xpath=following-sibling::dd[1]');

export const openTab = (within, name) => within.getByRole('tab', { name }).click();

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Opens each tab in turn, and yields once it has loaded. It waits for as many as there must be. */
export async function* eachTab(drawer, count) {
  const tabs = drawer.getByRole('tab');
  const loading = drawer.getByRole('status', { name: 'Loading' });
  await expect(loading).toHaveCount(0);
  await expect(tabs).toHaveCount(count);
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    const panel = drawer.getByRole('tabpanel', { name: await tab.innerText() });
    await expect(panel).not.toHaveAttribute('aria-busy', 'true');
    await expect(loading).toHaveCount(0);
    await expect(panel).not.toBeEmpty();
    yield panel;
  }
}
