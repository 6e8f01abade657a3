import { expect, test } from './support/test';

const SLOW = { tag: '@slow' };

test('the focus stays in the drawer after Retry', SLOW, async ({ page, world }) => {
  await world.addRule({ operation: 'getHost', status: 500, times: 1 });
  const { graph } = await world.call('GET', '/ui/ext/v1/alerts/WB-9001');
  await world.open(`/workbench?open=host:${graph.nodes.find(({ kind }) => kind === 'host').id}`);
  const drawer = page.getByRole('dialog');
  await drawer.getByRole('button', { name: 'Retry' }).click();
  await expect(drawer.getByText('Connected')).toBeVisible();
  await expect(drawer.and(page.locator(':focus-within'))).toBeVisible();
});

test('the focus moves to the page when its banner goes', SLOW, async ({ page, world }) => {
  await world.open('/workbench');
  await world.sockets('refuse');
  const reconnect = page.getByRole('button', { name: 'Reconnect now' });
  await reconnect.focus();
  await world.sockets('accept');
  await page.keyboard.press('Enter');
  await expect(reconnect).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
});
