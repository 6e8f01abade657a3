import { expectAccessible } from './support/accessibility';
import { expectCalls, passOnPlatform } from './support/live';
import { button, expectOnlyModal, modal, scrollTermsTo } from './support/prompts';
import { expect, test } from './support/test';

const DAY = 86_400_000;

test.describe('every prompt at once', () => {
  test.use({ scenario: 'all-prompts' });

  test(
    'they come one at a time, and each ends on a setting that works',
    { tag: '@slow' },
    async ({ page, world }) => {
      await world.addRule({ operation: 'acceptTerms', status: 500, times: 1 });
      await world.open('/users/about');
      await expectOnlyModal(page, 'Terms for service providers', 640);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await scrollTermsTo(page, 0.75);
      await expect(button(page, 'Accept')).toBeDisabled();
      await page.getByRole('region', { name: 'Terms' }).press('End');
      await button(page, 'Accept').click();
      await expect(page.getByText('Something went wrong')).toBeVisible();
      await button(page, 'Accept').click();

      await expectOnlyModal(page, 'Protect your company with MFA', 560);
      expect((await world.call('GET', '/ui/uic/v3/auth')).advancedInfo.showMSPTermsPopup).toBe(0);
      await page.getByRole('link', { name: 'Open MFA settings' }).click();
      await expect(page).toHaveURL('/app/iam2/account?openMfaDrawer=true');
      await page.getByRole('switch', { name: 'Require MFA' }).check();
      await expectAccessible(page);
      await button(page, 'Save').click();

      await expectOnlyModal(page, 'Activate cyber risk exposure management', 1100);
      await expect(page.getByRole('row', { name: /Tomas/ })).toContainText('Due at sign-in');
      await expectAccessible(page);
      await expect(button(page, 'Activate now')).toBeDisabled();
      await modal(page).getByRole('checkbox').check();
      await expect(button(page, 'Not now')).toBeDisabled();
      await button(page, 'Activate now').click();
      await expect(page).toHaveURL('/dashboard?creditsettings=1');
      await page.getByRole('switch', { name: 'Allocate credits' }).check();
      await button(page, 'Save').click();

      await expectOnlyModal(page, 'Your company is moving to another console', 560);
      await expect(modal(page).getByRole('link')).toHaveAttribute(
        'href',
        /\/ui\/outside\/migration$/,
      );
      await button(modal(page), 'Close').click();

      await expectOnlyModal(page, 'Turn on the AI companion', 832);
      await page.getByRole('link', { name: 'Open the setting' }).click();
      await expect(page).toHaveURL('/admin/remote');
      // It follows the save, a timer's tick after the click, which `check` would not wait for.
      const companionSwitch = page.getByRole('switch', { name: 'Turn on the AI companion' });
      await companionSwitch.click();
      await expect(companionSwitch).toBeChecked();
      await button(page, 'Ask the companion').click();
      const companion = page.getByRole('dialog', { name: 'AI companion' }).frameLocator('iframe');
      await expect(companion.getByRole('main')).toContainText('/admin/remote');
      expect((await world.call('GET', '/ui/uic/v3/auth')).prompts).toEqual({
        mfa: 'none',
        creditAlert: false,
        migration: true,
        companion: false,
      });
    },
  );

  test('declining the terms signs out', async ({ page, world }) => {
    await world.open('/users/about');
    await button(page, 'Cancel').click();
    await expect(page).toHaveURL('/logout.html?t=legalModal');
    expect(await world.calls('acceptTerms')).toEqual([]);
  });
});

test.describe('without closable modals', () => {
  test.use({
    scenario: {
      timeouts: { idleMs: 30 * DAY, sessionMs: 30 * DAY },
      account: {
        featureFlags: { 'closable-modals': 0 },
        prompts: { mfa: 'user', creditAlert: true, migration: true },
      },
    },
  });

  test('the MFA opt-out lasts, and the credit alert stays away for seven days', async ({
    page,
    world,
  }) => {
    await world.open('/users/about');
    await expectOnlyModal(page, 'Protect your account with MFA', 560);
    await expect(button(modal(page), 'Close')).toBeHidden();
    await page.keyboard.press('Escape');
    await button(page, 'Set up MFA').click();
    await expectOnlyModal(page, /authentication/, page.viewportSize().width);
    await button(modal(page).frameLocator('iframe'), 'Cancel').click();
    await page.getByRole('checkbox', { name: "Don't show this again" }).check();
    await button(page, 'Continue without MFA').click();
    await button(page, 'Not now').click();

    await passOnPlatform(world, 7 * DAY - 600_000);
    await page.reload();
    await expectOnlyModal(page, 'Your company is moving to another console', 560);
    await expect(button(modal(page), 'Close')).toBeHidden();
    await passOnPlatform(world, 1_200_000);
    await page.reload();
    await expectOnlyModal(page, 'Activate cyber risk exposure management', 1100);
  });
});

test('remote access is approved, denied and revoked, and a failed switch springs back', async ({
  page,
  world,
}) => {
  await world.open('/admin/remote/approval_list');
  const sensor = page.getByRole('row', { name: /network sensor/ });
  const review = page.getByRole('row', { name: /false detection/ });
  await button(sensor, 'Approve').click();
  await expect(sensor).toContainText('Until 25 Dec 17:32');
  await button(review, 'Deny').click();
  await expect(review).toContainText('Denied');
  await expectAccessible(page);
  await button(sensor, 'Revoke').click();
  await expect(sensor).toContainText('Revoked');

  await world.addRule({ operation: 'saveRemoteSupport', status: 500 });
  await page.getByRole('tab', { name: 'Settings' }).click();
  const access = page.getByRole('switch', { name: 'Allow requests for remote access' });
  await access.click();
  await expectCalls(world, 'saveRemoteSupport', 1);
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await expect(access).toBeChecked();
});
