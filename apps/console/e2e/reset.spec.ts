import { openLive } from './support/live';
import { expect, test } from './support/test';

test('an open console follows a reset of its world', async ({ page, world }) => {
  const path = { id: 'WB-9001' };
  const { name } = await world.api.getAlert({ path });
  await world.addObjects([{ kind: 'alert', ...path, name: 'Renamed for a while' }]);
  await openLive(world, '/workbench/WB-9001');
  await expect(page.getByRole('heading', { name: 'Renamed for a while' })).toBeVisible();
  await world.reset();
  await expect(page.getByRole('heading', { name })).toBeVisible();
});
