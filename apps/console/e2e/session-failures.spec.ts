import { expectAccessible } from './support/accessibility';
import { expectSockets, holdTimers, openLive, signInAsBefore } from './support/live';
import { expect, test } from './support/test';

const bell = (page) => page.getByRole('button', { name: /^Notifications/ });
const signedOut = (page) => page.getByRole('heading', { name: 'You are signed out' });

test('a 401 says so once, leaves after a second, and sign-in returns to the open drawer', async ({
  page,
  world,
  drawer,
}) => {
  const host = await world.object('host', 'fin-lt-0412');
  await openLive(world, `/users/about?open=host:${host.id}#part`);
  await expect(drawer.getByRole('heading', { name: host.name })).toBeVisible();
  const place = page.url();
  await bell(page).click();
  await expect(page.getByRole('tab', { name: 'Tasks 1' })).toBeVisible();
  await page.keyboard.press('Escape');

  await holdTimers(page);
  await world.addRule({ operation: 'listNotifications', status: 401, times: 1 });
  await world.addRule({ operation: 'getNotificationCounts', status: 401, times: 1 });
  await bell(page).click();
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  const message = page.getByText('Your session has timed out or is invalid, please log in again.');
  await expect(message).toHaveCount(1);
  await page.clock.runFor(999);
  await expect(message).toHaveCount(1);
  await page.clock.resume();

  await signInAsBefore(page);
  await expect(page).toHaveURL(place);
  await expect(drawer.getByRole('heading', { name: host.name })).toBeVisible();
});

test('406 and error number 4011403 end the session on the platform', async ({
  page,
  context,
  world,
}) => {
  for (const answer of [{ status: 406 }, { status: 401, code: 4011403 }]) {
    await world.addRule({ operation: 'listNotifications', times: 1, ...answer });
    await world.open('/users/about');
    await bell(page).click();
    await expect(signedOut(page)).toBeVisible();
    const cookies = (await context.cookies()).map(({ name }) => name).join();
    expect(cookies).not.toMatch(/parapet_(session|token)/);
  }
});

test("a 403 stays in a drawer's panel, and replaces a page so that Back is no trap", async ({
  page,
  world,
  drawer,
}) => {
  const [file, host] = [await world.object('file'), await world.object('host')];
  await world.addRule({ operation: 'getFile', status: 403 });
  await world.addRule({ operation: 'getAssetRisk', status: 403 });
  await world.open(`/users/about?open=file:${file.id}`);
  await expect(drawer).toContainText('Your account lacks permission');
  await expect(page).toHaveURL(/\/users\/about\?open=file/);

  await page.goto(`/app/asd?assetType=device&assetId=${host.id}`);
  await expect(page).toHaveURL('/users/403');
  await page.goBack();
  await expect(page).toHaveURL(/\/users\/about/);
});

test('5xx at start-up leads to the info page, which leads back', async ({ page, world }) => {
  for (const [operation, status] of [
    ['getAuth', 500],
    ['getMenu', 502],
    ['getSession', 503],
  ]) {
    await world.addRule({ operation, status, times: 1 });
    await world.open('/users/about?kept=1');
    await expect(page.getByText(`Error code: ${status}`)).toBeVisible();
    const { traceId } = (await world.calls(operation)).find((call) => call.status === status);
    await expect(page).toHaveURL(`/info.html#/?error_code=${status}&trace=${traceId}`);
    await expect(page.getByText(traceId)).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page).toHaveURL('/users/about?kept=1');
  await expect(bell(page)).toBeVisible();
});

test('a sign-out that gets no answer falls back to the logout page', async ({ page, world }) => {
  let requests = 0;
  await page.route('**/saml/ssoLogout', (route) =>
    ++requests === 1 ? undefined : route.continue(),
  );
  await world.open('/users/about');
  await page.goto('/users/logout', { waitUntil: 'commit' });
  await expect(signedOut(page)).toBeVisible();
  await expect(page).toHaveURL('/logout.html');
});

test(
  'going offline shows a notice and recovers, and Self diagnosis tells the story',
  { tag: '@slow' },
  async ({ page, context, world }) => {
    await openLive(world, '/app/self-diagnosis');
    const check = (name) => page.getByRole('row', { name });
    for (const name of ['Platform API', 'Live channel', "This computer's clock"]) {
      await expect(check(name)).toContainText(/Passed|which is slow/);
    }
    await expect(page.getByText('No call has failed in this tab')).toBeVisible();

    await context.setOffline(true);
    const notice = page.getByRole('status').filter({ hasText: 'You are offline.' });
    await expect(notice).toBeVisible();
    await page.getByRole('button', { name: 'Run again' }).click();
    await expect(check('Platform API')).toContainText('Failed');
    await expect(check('Live channel')).toContainText('Failed');
    await expectAccessible(page);

    await context.setOffline(false);
    await expect(notice).toBeHidden();
    await expectSockets(world, 1);

    await world.addRule({ operation: 'listNotifications', status: 500, times: 1 });
    await bell(page).click();
    await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
    const [{ traceId }] = await world.calls('listNotifications');
    await page.clock.fastForward(10 * 60_000);
    await page.reload();
    await expect(check(traceId)).toContainText('HTTP 500');
    await expect(check("This computer's clock")).toContainText(/6\d\d(\.\d)? s ahead/);
    await page.getByRole('button', { name: 'Copy report' }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(traceId);
  },
);

test('when the platform is back, the parts that failed load by themselves', async ({
  page,
  world,
  drawer,
}) => {
  const file = await world.object('file');
  await page.route(/\/(notifications\/counts|object\/file\/query)$/, (route) => route.abort());
  await world.open(`/users/about?open=file:${file.id}`);
  const notice = page.getByRole('status').filter({ hasText: 'The platform cannot be reached.' });
  await expect(notice).toBeVisible();
  await expect(drawer.getByRole('button', { name: 'Retry' })).toBeVisible();

  await page.unrouteAll();
  await page.clock.fastForward(70_000);
  await expect(notice).toBeHidden();
  await expect(drawer.getByRole('heading', { name: file.name })).toBeVisible();
  await expect(drawer.getByRole('button', { name: 'Retry' })).toHaveCount(0);
});
