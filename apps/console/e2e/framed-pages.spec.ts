import { expectAccessible } from './support/accessibility';
import { holdTimers, openLive, signInAsBefore } from './support/live';
import { expect, test } from './support/test';

test.use({ scenario: 'user-saml-group' });

async function choose(page, menu, name) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name }).click();
  const frame = page.getByRole('dialog', { name }).locator('iframe').contentFrame();
  await expect(frame.getByRole('heading', { name })).toBeVisible();
  return frame;
}

test(
  'switching company or group runs through the identity platform to a new sign-in',
  { tag: '@slow' },
  async ({ page, world }) => {
    const stored = () => page.evaluate(() => localStorage.getItem('parapet.identity'));
    await world.open('/users/about');
    let frame = await choose(page, 'Company', 'Switch company');
    await expectAccessible(page);
    // Only the frame itself is listened to.
    await page.evaluate(() => postMessage({ type: 'done' }, location.origin));
    await frame.getByRole('button', { name: 'Cancel' }).press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL('/users/about');

    frame = await choose(page, 'User menu', 'Switch group');
    await frame.getByRole('button', { name: 'Threat hunter' }).click();
    await signInAsBefore(page);
    await expect(page).toHaveURL('/users/about');

    frame = await choose(page, 'Company', 'Switch company');
    await frame.getByRole('button', { name: 'Halden Marine' }).click();
    await signInAsBefore(page);
    await expect(page).toHaveURL('/workbench');
    expect(JSON.parse(await stored())).toMatchObject({
      companyName: 'Halden Marine',
      role: 'Threat hunter',
    });
  },
);

test('moving the mouse over a frame counts as activity, and turning on MFA signs out', async ({
  page,
  world,
}) => {
  const heard = [];
  await page.exposeFunction('heard', (type) => heard.push(type));
  await page.addInitScript(() => {
    if (window !== top) addEventListener('message', ({ data }) => window.heard(data.type));
  });
  await openLive(world);
  const frame = await choose(page, 'User menu', 'Switch group');
  await holdTimers(page);
  await page.clock.runFor(10_000);
  await expect.poll(async () => (await world.calls('reportActivity')).length).toBeGreaterThan(0);
  const before = (await world.calls('reportActivity')).length;

  let x = 100;
  await expect(async () => {
    await page.clock.fastForward(5_000);
    await page.mouse.move((x += 5), 400);
    await page.mouse.move((x += 5), 400);
    expect((await world.calls('reportActivity')).length).toBeGreaterThan(before);
  }).toPass();
  await page.clock.resume();

  // As the group page does for a group that demands MFA.
  await frame.locator('body').evaluate(() => location.assign('/ui/bc/iam/mfa'));
  await expect(frame.getByRole('heading', { name: 'Multi-factor authentication' })).toBeVisible();
  await frame.getByRole('button', { name: 'Turn on and sign out' }).press('Enter');
  await expect(page).toHaveURL('/logout.html');
  expect(heard).toEqual(['logout']);
});
