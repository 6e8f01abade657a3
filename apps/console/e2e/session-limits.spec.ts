import { expectAccessible } from './support/accessibility';
import {
  expectCalls,
  expectSockets,
  holdTimers,
  openLive,
  passOnPlatform,
  signInAsBefore,
} from './support/live';
import { expect, test } from './support/test';

const MINUTE = 60_000;

const searchBox = (page) => page.getByRole('combobox', { name: 'Search', exact: true });
const idleWarning = (page) => page.getByRole('dialog', { name: 'Are you still there?' });
const sessionWarning = (page) => page.getByRole('dialog', { name: 'Your session is about to end' });

test.describe('with an idle limit of 15 minutes', () => {
  test.use({ scenario: { timeouts: { idleMs: 15 * MINUTE } } });

  test('a warning keeps what was typed, and the time-out hides everything', async ({
    page,
    world,
  }) => {
    const place = '/users/about?q=a%2Fb%3Fx%3D1%26y%3D5%25%23z#part';
    await openLive(world, place);
    await searchBox(page).fill('half a thought');

    await passOnPlatform(world, 14 * MINUTE);
    await expect(idleWarning(page)).toContainText(/in (60|5\d) seconds/);
    await expectAccessible(page);
    await page.mouse.move(300, 300);
    await expect(idleWarning(page)).toBeHidden();
    await expectCalls(world, 'reportActivity', 1);
    await expect(searchBox(page)).toHaveValue('half a thought');

    await passOnPlatform(world, 15 * MINUTE);
    const timedOut = page.getByRole('dialog', { name: 'Timed out due to inactivity' });
    await expect(timedOut).toBeVisible();
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await expectAccessible(page);

    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\/saml\/ssoLogin\?_t=2&RelayState=.*&reauth=true$/);
    await signInAsBefore(page);
    await expect(page).toHaveURL(place);
  });

  test('the warning and the time-out need no more code to load', async ({
    page,
    world,
    expectedErrors,
  }) => {
    expectedErrors.push(/dynamically imported module|preload CSS/);
    await openLive(world);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await searchBox(page).fill('half a thought');
    await page.route('**/assets/**', (route) => route.abort());

    await passOnPlatform(world, 14 * MINUTE);
    await expect(
      page.getByRole('status').filter({ hasText: 'Are you still there?' }),
    ).toBeVisible();
    await expect(searchBox(page)).toHaveValue('half a thought');
    await passOnPlatform(world, MINUTE);
    await expect(page.getByRole('dialog', { name: 'Timed out due to inactivity' })).toBeVisible();
    await expect(searchBox(page)).toHaveCount(0);
  });

  test('20 minutes of typing in one tab keep both signed in, and sign-out ends both', async ({
    page,
    context,
    world,
  }) => {
    await openLive(world);
    const other = await context.newPage();
    await other.goto('/users/about');
    await expectSockets(world, 2);

    for (let round = 1; round <= 4; round += 1) {
      await passOnPlatform(world, 5 * MINUTE);
      await expect(async () => {
        await page.keyboard.press('Shift');
        const reports = await world.calls('reportActivity');
        expect(new Set(reports.map(({ time }) => time)).size).toBe(round);
      }).toPass();
    }
    for (const tab of [page, other]) {
      await expect(searchBox(tab)).toBeVisible();
      await expect(tab.getByRole('dialog')).toHaveCount(0);
    }

    await page.goto('/users/logout');
    for (const tab of [page, other]) {
      await expect(tab.getByRole('heading', { name: 'You are signed out' })).toBeVisible();
    }
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['parapet.language']);
    await expectAccessible(page);
    await other.goto('/users/about');
    await expect(other).toHaveURL(/\/saml\/ssoLogin/);
  });

  test('the time left is read again 500 ms after a report', async ({ page, world }) => {
    await openLive(world);
    await holdTimers(page);
    const reported = page.waitForResponse(/activeStatus$/);
    await page.keyboard.press('Shift');
    // The report leaves in a task of its own.
    await page.clock.runFor(1);
    await reported;
    await page.clock.runFor(499);
    expect(await world.calls('getSession')).toHaveLength(1);
    await page.clock.runFor(501);
    await expectCalls(world, 'getSession', 2);
  });

  test('polls each minute, shrugs off a failed poll, and repeats a failed report', async ({
    page,
    world,
  }) => {
    await openLive(world);
    await world.addRule({ operation: 'getSession', status: 500, times: 1 });
    await page.clock.fastForward(MINUTE);
    await expectCalls(world, 'getSession', 2);
    await expect(page).toHaveURL('/users/about');

    await world.addRule({ operation: 'reportActivity', status: 500 });
    await page.keyboard.press('Shift');
    await expect
      .poll(() => page.evaluate(() => sessionStorage.getItem('parapet.recentErrors')))
      .toContain('activeStatus');
    await page.clock.fastForward(6_000);
    await page.keyboard.press('Shift');
    await expectCalls(world, 'reportActivity', 2);
  });
});

test.describe('with an absolute limit of 6 minutes', () => {
  test.use({ scenario: 'session-timeout' });

  test('warns in minutes, then in seconds, and Continue extends nothing', async ({
    page,
    world,
  }) => {
    await openLive(world);
    await passOnPlatform(world, 70_000);
    await expect(sessionWarning(page)).toContainText('in 5 minutes');
    await page.getByRole('button', { name: 'Continue session' }).press('Enter');
    await expect(sessionWarning(page)).toBeHidden();

    await passOnPlatform(world, 230_000);
    await expect(sessionWarning(page)).toContainText(/in (60|5\d) seconds/);
    await passOnPlatform(world, MINUTE);
    await expect(page.getByRole('dialog', { name: 'Session timed out' })).toBeVisible();
  });
});

test.describe('on the former identity platform', () => {
  test.use({ scenario: 'legacy' });

  test('there are no timers and no reports', async ({ page, world }) => {
    await openLive(world);
    await page.clock.fastForward(200 * 60 * MINUTE);
    await page.getByRole('button', { name: /^Notifications/ }).click();
    await expectCalls(world, 'listNotifications', 1);
    await expectCalls(world, 'getSession', 1);
    await expectCalls(world, 'reportActivity', 0);
  });
});
