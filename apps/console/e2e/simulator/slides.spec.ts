import { expectAccessible } from '../support/accessibility';
import { expect, test } from '../support/test';
import { COMMON_ERROR, openSimulator } from './simulator';

test(
  'every slide and page is reachable inside the modal, which fetches what it needs',
  { tag: '@slow' },
  async ({ page, world }) => {
    const { dialog } = await openSimulator({ page, world }, 0);
    const next = dialog.getByRole('button', { name: 'Next simulation' });
    await expect(dialog.getByRole('link', { name: 'Download' })).toBeVisible();
    await expect.poll(async () => (await dialog.boundingBox())!.width).toBe(992);
    await expectAccessible(page);
    expect(await world.calls('getSimulationDevices')).toEqual([]);
    expect(await world.calls('getNetworkSimulationStatus')).toEqual([]);

    const slides = [
      ['Endpoint attack simulations', 'Credential dumping', 'System service discovery'],
      [
        'Network attack simulations',
        'Endpoint demo scripts',
        'Network sensor traffic',
        'Kerberos password brute force',
        'APT28',
        'TippingPoint',
      ],
      ['Endpoint Workbench insight', 'Three techniques, one insight'],
      ['Cloud sign-in simulation', 'Impossible travel'],
      ['Container simulation', 'Shell in a container'],
      ['Workbench insight simulation', 'Kerberos password brute force'],
      ['Threat actor attack simulation', 'APT28'],
    ];
    for (const [slide, [title, ...pages]] of slides.entries()) {
      await dialog.getByRole('tab').nth(slide).click();
      await expect(dialog).toHaveAccessibleName(title);
      await expect(page).toHaveURL(new RegExp(`simulator=${slide}(&|$)`));
      await expect(next).toHaveCount(slide >= 2 && slide <= 4 ? 0 : 1);
      for (const [index, name] of pages.entries()) {
        if (index > 0) await next.click();
        await expect(dialog.getByRole('heading', { level: 3, name })).toBeVisible();
        await expect(dialog.getByRole('heading', { level: 4 })).toHaveText([
          'Expected result',
          'Notes',
        ]);
      }
    }

    await next.click();
    await page.reload();
    await expect(dialog.getByRole('heading', { name: 'TippingPoint' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page).not.toHaveURL(/simulator/);
  },
);

test('downloads wait for their links, recover from a failure, and never expire on screen', async ({
  page,
  world,
}) => {
  await world.addRule({ operation: 'getDownloadUrls', fault: 'hang', times: 1 });
  const { dialog, expectToast } = await openSimulator({ page, world }, 0);
  await expect(dialog.getByRole('button', { name: 'Download', exact: true })).toBeDisabled();
  await expect.poll(async () => (await world.calls('getDownloadUrls')).length).toBe(1);
  await world.advance(30_000);
  await expectToast(COMMON_ERROR);

  const [request] = await Promise.all([
    page.waitForRequest(/downloadUrls/),
    dialog.getByRole('button', { name: 'Retry' }).click(),
  ]);
  expect(request.postDataJSON()).toMatchObject({
    objectKeys: { length: 4 },
    signedUrlExpireSeconds: 6000,
  });
  const link = dialog.getByRole('link', { name: 'Download' });
  const status = async () => (await fetch((await link.getAttribute('href'))!)).status;
  expect(await status()).toBe(200);
  await world.control('POST', '/clock', { advanceMs: 6_000_000 });
  expect(await status()).toBe(403);
  await page.clock.fastForward(3_000_000);
  await expect.poll(status).toBe(200);
});

test('the cloud sign-in explains its three errors, and only with status 400', async ({
  page,
  world,
}) => {
  const { run, expectToast } = await openSimulator({ page, world }, 3);
  for (const [status, code, message] of [
    [400, 7930101, 'No cloud directory is connected.'],
    [400, 7930201, 'The platform may not read sign-ins.'],
    [400, 7935401, 'licence does not include sign-in logs'],
    [400, 7939999, COMMON_ERROR],
    [500, 7930101, COMMON_ERROR],
  ]) {
    await world.addRule({ operation: 'triggerSignInSimulation', status, code, times: 1 });
    await run.click();
    await expectToast(message);
  }

  await page.clock.fastForward(5000);
  await run.click();
  const toast = page.getByText('Simulation submitted');
  await expect(toast).toBeVisible();
  const [box, window] = [(await toast.boundingBox())!, page.viewportSize()!];
  expect([box.x > window.width / 2, box.y > window.height / 2]).toEqual([true, true]);
  await page.clock.fastForward(5000);
  await expect(toast).toBeHidden();
});

test('runs outlive the modal and link to their alerts', async ({ page, world }) => {
  const { dialog, run, runs } = await openSimulator({ page, world }, 3);
  await run.click();
  await expect(runs).toContainText(['Submitted']);
  await page.keyboard.press('Escape');
  await world.advance(60_000);

  await openSimulator({ page, world }, 4);
  await expect(runs).toContainText([/Impossible travel.*Alert raised after 10 s.*Detected/]);
  await runs.getByRole('link', { name: 'Open alert' }).click();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(/\/workbench\/WB-\d+/);
});

test.describe('when detection fails', () => {
  test.use({ scenario: 'simulation-not-detected' });

  test('the run says so, and what to check', async ({ page, world }) => {
    const { run, runs } = await openSimulator({ page, world }, 4);
    await run.click();
    await expect(runs).toContainText(['Waiting up to 60 s']);
    await world.advance(60_000);
    await expect(runs).toContainText([/Check that the sensor is reporting.*Not detected in time/]);
    await expect(runs.getByRole('link')).toHaveCount(0);
  });
});

test.describe('on a platform with no extensions', () => {
  test.use({ scenario: 'core-only' });

  test('the core simulations work and the others say what is missing', async ({ page, world }) => {
    const { dialog, run, expectToast } = await openSimulator({ page, world }, 3);
    await run.click();
    await expectToast('Simulation submitted');
    await dialog.getByRole('tab', { name: 'Container' }).click();
    await expect(dialog).toContainText('This platform does not offer the container simulation.');
    await dialog.getByRole('tab', { name: 'Network' }).click();
    await dialog.getByRole('button', { name: 'Next simulation' }).click();
    await expect(dialog).toContainText("the test address that your sensor's manual names");
  });
});
