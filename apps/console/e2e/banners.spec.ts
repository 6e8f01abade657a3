import { expectAccessible } from './support/accessibility';
import { expectCalls, openLive, passOnPlatform } from './support/live';
import { expect, test } from './support/test';

const DAY = 86_400_000;

const banners = (page) => page.getByRole('region', { name: 'Announcements' });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const sentBodies = async (world, id) =>
  (await world.calls(id)).map((call) => JSON.parse(call.requestBody));

test.describe('licence and system banners', () => {
  test.use({ scenario: 'licence-banners' });

  test('never keep the console away, even when they do not load', async ({ page, world }) => {
    await world.addRule({ operation: 'GET /ui/uic/v3/notification', fault: 'hang' });
    await world.open('/users/about');
    await expect(page.getByRole('navigation', { name: 'Main menu' })).toBeVisible();
  });

  test('turn by hand, and stay away until the next sign-in or for good', async ({
    page,
    world,
  }) => {
    await world.open('/users/about');
    const titles = [
      'Your complimentary credit expired 3 days ago.',
      'Your licence for Endpoint Sensor expired 1 day ago.',
      'Your last Essential licence expires in 12 days.',
      'Your Advanced trial expires in 5 days.',
      'Your purchased credit expires in 28 days.',
      'Network events are arriving 10 minutes late.',
      'Reports pause for maintenance',
    ];
    for (const [index, title] of titles.entries()) {
      await expect(banners(page)).toContainText(title);
      await expect(banners(page)).toContainText(`${index + 1} of 7`);
      await press(page, 'Next banner');
    }
    await expect(page.getByRole('button', { name: 'Close banner' })).toHaveCount(0);
    await expectAccessible(page);

    await press(page, 'Previous banner');
    await press(page, "Don't show again");
    for (let left = 6; left > 1; left -= 1) await press(banners(page), 'Dismiss');
    await press(page, 'Close banner');
    await expect(banners(page)).toBeHidden();
    await expectCalls(world, 'dismissBanner', 6);
    expect(await sentBodies(world, 'hideBanner')).toEqual([{ pid: 'maintenance' }]);

    await world.open('/users/about');
    await expect(banners(page)).toContainText('1 of 6');
  });
});

test.describe('an expired licence', () => {
  test.use({ scenario: 'licence-expired' });

  test('blocks the console and ends in sign-out', async ({ page, world }) => {
    await world.open('/users/about');
    const dialog = page.getByRole('dialog', { name: 'Your licence has expired' });
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await press(dialog, 'Sign out');
    await expect(page).toHaveURL('/logout.html');
  });
});

test.describe('a promotion and the cyber risk enforcement', () => {
  test.use({
    scenario: {
      extends: 'cyber-risk-enforcement',
      banners: { promotion: true },
      promotion: { credits: 5000, days: 30 },
      timeouts: { idleMs: 30 * DAY, sessionMs: 30 * DAY },
    },
  });

  test('a failed check is silent, and a closed banner returns after 7 days', async ({
    page,
    world,
  }) => {
    await world.addRule({ operation: 'getPromotion', status: 500, times: 1 });
    await openLive(world);
    await expectCalls(world, 'getPromotion', 1);
    await press(page, 'Close banner');
    await expect(banners(page)).toBeHidden();
    await expect(page.getByText('Something went wrong')).toHaveCount(0);

    await passOnPlatform(world, 6 * DAY);
    await page.reload();
    await expect(banners(page)).toContainText('5,000 promotional credits');
    await expect(banners(page)).not.toContainText('Cyber risk');
    await press(page, "Don't show again");
    await expect.poll(async () => (await world.calls('hideBanner'))[0]?.status).toBe(204);

    await passOnPlatform(world, DAY + 3_600_000);
    await page.getByRole('link', { name: 'Allocate credits' }).click();
    await expect(page).toHaveURL(/\/dashboard/);
  });
});

test.describe('the upgrade', () => {
  test.use({ scenario: 'upgrade-internal' });

  test(
    'a root user agrees, confirms, and finishes in a new window',
    { tag: '@slow' },
    async ({ page, context, world }) => {
      await openLive(world);
      await press(page, 'Do not remind today');
      await expect(banners(page)).toBeHidden();
      await passOnPlatform(world, DAY);
      await press(page, 'Upgrade');
      await expect(page.getByRole('dialog')).toContainText('ended on 1 February 2025');
      await expectAccessible(page);
      await press(page, 'Agree');
      await expect(page.getByRole('button', { name: 'Start update' })).toBeDisabled();
      await page.getByRole('checkbox', { name: /I understand/ }).press('Space');

      await world.addRule({ operation: 'getUpgradeUrl', status: 500, times: 1 });
      await press(page, 'Start update');
      await expect(page.getByText('Something went wrong')).toBeVisible();
      await expect.poll(() => context.pages().length).toBe(1);

      const opened = context.waitForEvent('page');
      await press(page, 'Start update');
      const upgrade = await opened;
      await press(upgrade, 'Upgrade now');
      await expect(upgrade).toHaveURL('/users/about');
      await expect(
        page.getByRole('dialog', { name: 'Your access rights have changed' }),
      ).toBeVisible();
    },
  );

  test('others must ask the root user, or lack the right; closing asks first', async ({
    page,
    world,
  }) => {
    const reopenAs = async (patch) => {
      await world.addRule({ operation: 'getAuth', times: 1, patch });
      await world.open('/users/about');
    };
    await reopenAs({ advancedInfo: { userType: 'saml' } });
    await press(page, 'Upgrade');
    await expect(page.getByRole('dialog')).toContainText('Only the root user');
    await expect(page.getByRole('button', { name: 'Agree' })).toHaveCount(0);

    await reopenAs({ rights: { console: 0 } });
    await press(page, 'Upgrade');
    await expect(page).toHaveURL('/users/403');

    await press(page, 'Close banner');
    await press(page, 'Cancel');
    await press(page, 'Close banner');
    await press(page, 'Stop showing');
    await expect(banners(page)).toBeHidden();
    const { account_id } = await world.call('GET', '/ui/uic/v3/auth');
    expect(await sentBodies(world, 'hideUpgradeBanner')).toEqual([{ prefix: account_id }]);
  });

  test('the Foundation banner leads the same way, in the earlier wording before the cutoff', async ({
    page,
    world,
  }) => {
    await world.create('upgrade-to-foundation', Date.UTC(2025, 1, 1, 7, 30));
    await openLive(world);
    await expect(banners(page)).toContainText('Upgrade to Foundation');
    await expect(page.getByRole('button', { name: 'Do not remind today' })).toHaveCount(0);
    await press(page, 'Upgrade');
    await expect(page.getByRole('dialog')).toContainText('supported until 1 February 2025');
    await passOnPlatform(world, 30 * 60_000);
    await expect(page.getByRole('dialog')).toContainText('ended on 1 February 2025');
  });
});

test('a resolved or held-back banner is left out', async ({ page, world }) => {
  const alerts = [
    { pid: 'a', type: 'error', title: 'Resolved.', flagResolve: true },
    { pid: 'b', type: 'error', title: 'Held back.', alertInfo: { isShowAlert: false } },
    { pid: 'c', type: 'info', title: 'Late.', alertInfo: { alertOuterInfo: 'Since noon.' } },
  ];
  await world.addRule({ operation: 'getBanners', patch: { alerts } });
  await world.open('/users/about');
  await expect(banners(page)).toHaveText('Late. Since noon.');
});
