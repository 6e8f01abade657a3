import { expectAccessible } from './support/accessibility';
import { expectCalls, expectSockets, holdTimers, openLive, signInAsBefore } from './support/live';
import { expect, test } from './support/test';

const bell = (page) => page.getByRole('button', { name: /^Notifications/ });
const dropdown = (page) => page.getByRole('dialog', { name: 'Notifications' });
const signedOut = (page) => page.getByRole('heading', { name: 'You are signed out' });
const notify = (world, notification) => world.push({ type: 'notification', notification });

test('the bell counts, lists, marks as read and links, in every tab', async ({
  page,
  context,
  world,
}) => {
  await openLive(world);
  const other = await context.newPage();
  await other.goto('/users/about');
  await expectSockets(world, 2);
  await expect(bell(page)).toHaveAccessibleName('Notifications, 3 unread');

  await bell(page).press('Enter');
  const entries = dropdown(page).getByRole('listitem');
  await expect(entries).toHaveText([
    /Credential dumping.*Security.*Workbench.*Just now/,
    /Information.*47 minutes ago/,
    /Error.*1 day ago/,
    /New feature.*5 days ago/,
  ]);
  await expect(entries.getByRole('img', { name: 'Unread' })).toHaveCount(2);
  for (const tab of [page, other]) await expect(bell(tab)).toHaveAccessibleName('Notifications');
  await expectAccessible(page);

  await notify(world, { description: '<img src=x>', link: 'javascript:void 0' });
  await expect(entries.first()).toContainText('<img src=x>');
  await expect(entries.first().getByRole('link')).toHaveCount(0);

  await page.getByRole('tab', { name: 'Informative 3' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Tasks 1', selected: true })).toBeVisible();
  await expect(entries).toHaveText([/In progress/, /Done.*3 hours ago/, /Partly done/, /Rejected/]);
  const download = page.waitForEvent('download');
  await entries.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe('alert-summary.csv');
  await entries.getByRole('link', { name: /malware scan/ }).click();
  await expect(page).toHaveURL('/app/endpoint-inventory');
  await expect(dropdown(page)).toBeHidden();
  await expectCalls(world, 'listNotifications', 1);

  await page.close();
  await expectSockets(world, 1);
  await notify(world, { description: 'Still listening' });
  await expect(bell(other)).toHaveAccessibleName('Notifications, 2 unread');
});

test.describe('with a full inbox', () => {
  const notifications = Array.from({ length: 250 }, (_, i) => ({
    description: `Old ${i}`,
    ageMs: i + 1,
  }));
  test.use({ scenario: { notifications } });

  test('a new entry pushes out the oldest of the 250', async ({ page, world }) => {
    await openLive(world);
    await bell(page).click();
    const entries = dropdown(page).getByRole('listitem');
    await expect(entries.last()).toContainText('Old 249');
    await notify(world, { description: 'Newest' });
    await expect(entries.last()).toContainText('Old 248');
    await expect(entries).toHaveCount(250);
    await entries.last().scrollIntoViewIfNeeded();
    await expect(page.getByRole('tablist')).toBeInViewport();
    await page.getByRole('tab', { name: 'Tasks 0' }).click();
    await expect(dropdown(page)).toContainText('No tasks');
  });
});

test('the channel pings after 90 seconds, and backs off with a fresh token each time', async ({
  page,
  world,
}) => {
  const sent = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).type)),
  );
  await openLive(world);
  await page.clock.fastForward(90_000);
  await expect.poll(() => sent).toEqual(['auth', 'ping']);

  await holdTimers(page);
  await world.addRule({ operation: 'getNotificationCounts', status: 500, times: 2 });
  const failures = () =>
    page.evaluate(() => sessionStorage.getItem('parapet.recentErrors')?.match(/counts/g)?.length);
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  // That close used the first wait of 3 seconds, and the retry at once has failed.
  for (const [failed, waitMs] of [
    [1, 5_400],
    [2, 9_720],
  ]) {
    await expect.poll(failures).toBe(failed);
    await page.clock.runFor(waitMs - 1);
    await expectCalls(world, 'getNotificationCounts', failed + 1);
    await page.clock.runFor(1);
    await expectCalls(world, 'getNotificationCounts', failed + 2);
  }
  await expectSockets(world, 1);

  await page.clock.resume();
  await world.control('POST', '/sockets', { action: 'drop' });
  await expect(async () => {
    await page.clock.fastForward(15_000);
    expect(sent.filter((type) => type === 'auth')).toHaveLength(3);
  }).toPass();
});

test('a remote logout outranks other dialogs, and signs out on OK or after 90 seconds', async ({
  page,
  world,
}) => {
  const warning = page.getByRole('dialog', { name: 'Your session was ended elsewhere' });
  await openLive(world);
  await world.push({ type: 'remote-logout', token: 'of-another-session' });
  await world.push({ type: 'access-rights-updated', flag: 1 });
  await expect(page.getByRole('dialog', { name: 'Your access rights have changed' })).toBeVisible();

  await holdTimers(page);
  await world.push({ type: 'remote-logout' });
  await expect(warning).toContainText('in 90 seconds');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.clock.fastForward(30_000);
  await expect(warning).toContainText('in 60 seconds');
  await page.clock.fastForward(60_000);
  await page.clock.resume();
  await expect(signedOut(page)).toBeVisible();

  await openLive(world);
  await world.push({ type: 'remote-logout' });
  await expect(warning).toBeVisible();
  await expectAccessible(page);
  await warning.getByRole('button', { name: 'OK' }).click();
  await expect(signedOut(page)).toBeVisible();
});

test('changed rights lead to sign-in; a new role or a disabled account, to sign-out', async ({
  page,
  world,
}) => {
  await openLive(world, '/users/about?kept=1#part');
  await world.push({ type: 'access-rights-updated', flag: 1 });
  await page.getByRole('button', { name: 'Sign in again' }).click();
  await signInAsBefore(page);
  await expect(page).toHaveURL('/users/about?kept=1#part');
  await page.goto('/logout.html');

  for (const [flag, name] of [
    [2, 'Your role has changed'],
    [3, 'Your account has been disabled'],
  ]) {
    await expectSockets(world, 0);
    await openLive(world);
    await world.push({ type: 'access-rights-updated', flag });
    await world.push({ type: 'access-rights-updated', flag: 1 });
    await page.getByRole('dialog', { name }).getByRole('button', { name: 'Sign out' }).click();
    await expect(signedOut(page)).toBeVisible();
  }
});

test.describe('for a provider', () => {
  test.use({ scenario: 'provider' });

  test("a notification's link leads to the own company, not the chosen customer", async ({
    page,
    world,
  }) => {
    const { customers } = await world.call('GET', '/ui/uic/v3/auth');
    await openLive(world, `/users/about?customer=${customers[0].id}`);
    await notify(world, { description: 'About us', link: '/users/started?from=3' });
    await bell(page).click();
    await dropdown(page).getByRole('link', { name: 'About us' }).click();
    await expect(page).toHaveURL('/users/started?from=3');
  });
});
