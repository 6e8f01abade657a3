import { expectAccessible } from '../support/accessibility';
import { expect, test } from '../support/test';
import { COMMON_ERROR, openSimulator } from './simulator';

test(
  'the anomaly form refuses each wrong input before anything is sent',
  { tag: '@slow' },
  async ({ page, world }) => {
    const { dialog, run, field, choose } = await openSimulator({ page, world }, 5);
    const appliance = dialog.getByRole('combobox', { name: 'Appliance' });
    await dialog.getByRole('combobox', { name: 'Scenario' }).click();
    await expect(dialog.getByRole('option')).toHaveCount(12);
    await page.keyboard.press('Escape');
    await appliance.click();
    await expect(dialog.getByRole('listbox').locator('[role=presentation]')).toHaveCount(3);
    await page.keyboard.press('Escape');
    await run.click();
    await expect(appliance).toHaveAccessibleDescription('Select an appliance.');
    await expect(appliance).toBeFocused();

    await choose('Appliance', 'tps-edge-01 (10.20.250.31)');
    await choose('Scenario', 'Excessive HTTP POST to root');
    for (const [name, text, problem] of [
      ['Client IP', '', 'Specify an IP address.'],
      ['Client IP', '10.1.1.256', 'Use four numbers from 0 to 255'],
      ['Client IP', '198.51.100.4', 'Specify a private client IP.'],
      ['Server IP', '192.168.0.9', 'Specify a public server IP.'],
    ]) {
      await field(name).fill(text);
      await field(name).press('Enter');
      await expect(field(name)).toHaveAccessibleDescription(new RegExp(problem));
    }
    await expectAccessible(page);

    await choose('Scenario', 'RDP brute force');
    await field('Client IP').fill('10.5.5.5');
    await field('Server IP').fill('１０．５．５．５');
    await run.click();
    await expect(field('Server IP')).toHaveAccessibleDescription('Duplicate IP address.');
    expect(await world.calls('triggerAnomalySimulation')).toEqual([]);

    await dialog.getByRole('button', { name: 'Next simulation' }).click();
    await dialog.getByRole('button', { name: 'Previous simulation' }).click();
    await expect(field('Client IP')).toHaveValue('10.5.5.5');
  },
);

test.describe('refusals of the platform', () => {
  test.use({ scenario: 'error-simulation-addresses' });

  test('each error number has its message and the trace id of its call', async ({
    page,
    world,
  }) => {
    const { dialog, run, choose, expectToast } = await openSimulator({ page, world }, 5);
    await choose('Appliance', 'vns-hq-01 (10.20.250.11)');
    async function expectRefusals(...messages) {
      for (const message of messages) {
        const [request] = await Promise.all([page.waitForRequest(/\/trigger_/), run.click()]);
        await expectToast(message, `Trace ID: ${request.headers()['x-trace-id']}`);
      }
    }

    await expectRefusals(
      'The required request body is invalid.',
      'Specify a public server IP.',
      'Specify a private client IP.',
      'Invalid format client IP.',
      'Invalid format server IP.',
      'Duplicate IP address.',
    );
    await dialog.getByRole('tab', { name: 'Threat actor' }).click();
    await expect(dialog.getByRole('heading', { name: 'APT28' })).toBeVisible();
    await expectRefusals(
      'The required request body is invalid.',
      'Specify a valid IP.',
      'Specify a valid IP.',
      'Invalid format IP.',
      'Invalid format IP.',
      'Duplicate IP address.',
    );
  });
});

test.describe('ailing appliances', () => {
  test.use({ scenario: 'error-simulation-appliances' });

  test('a replay times out, fails, or is still running', async ({ page, world }) => {
    const { run, choose, expectToast } = await openSimulator({ page, world }, 6);
    for (const [appliance, message] of [
      [
        'vns-silent-01 (10.20.250.11)',
        'Fail to trigger the threat actor simulation due to timeout.',
      ],
      ['ddi-broken-01 (10.20.250.21)', 'Fail to trigger the threat actor simulation.'],
      ['tps-edge-01 (10.20.250.31)', 'Simulation submitted'],
      [
        'tps-edge-01 (10.20.250.31)',
        'Unable to trigger threat actor simulation since a simulation is still running.',
      ],
    ]) {
      await choose('Appliance', appliance);
      await run.click();
      await expectToast(message);
    }
    await expect(run).toHaveAccessibleDescription(/less than 24 hours ago/);
  });
});

test('Run is disabled while appliances fail, load or are missing', async ({ page, world }) => {
  const operation = 'getSimulationDevices';
  await world.addRule({ operation, status: 500, times: 1 });
  const { dialog, run, expectToast } = await openSimulator({ page, world }, 5);
  await expectToast('Unable to load the appliances', COMMON_ERROR, 'Trace ID');
  await expect(run).toBeDisabled();
  await dialog.getByRole('button', { name: 'Retry' }).click();
  await expect(run).toBeEnabled();

  await world.addRule({ operation, fault: 'hang' });
  await page.reload();
  await expect(run).toBeDisabled();

  await world.create('simulation-no-appliances');
  await openSimulator({ page, world }, 6);
  await expect(run).toHaveAccessibleDescription(/No appliance can run this simulation/);
  await expect(run).toBeDisabled();
});

test(
  'the attack path shows the typed addresses, and works by mouse and by keyboard',
  { tag: '@slow' },
  async ({ page, world }) => {
    const { dialog, field } = await openSimulator({ page, world }, 6);
    const button = (name) => dialog.getByRole('button', { name });
    const canvas = dialog.getByRole('group', { name: 'Attack path diagram' });
    const expectView = (scale, x?, y?) =>
      expect(canvas.locator('> div')).toHaveAttribute(
        'style',
        new RegExp(`${x === undefined ? '' : `translate\\(${x}px, ${y}px\\) `}scale\\(${scale}\\)`),
      );

    await field('openwrt-demo').fill('10.44.0.1');
    await expect(canvas).toContainText('openwrt-demo10.44.0.1');
    await button('Zoom in').click();
    await expectView(1.1);
    for (let press = 0; press < 12; press++) await button('Zoom out').click();
    await expectView(0.2);
    await button('Reset view').click();
    await expectView(1, 0, 0);

    const { x, y } = (await canvas.boundingBox())!;
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 30, { steps: 4 });
    await page.mouse.up();
    await expectView(1, 30, 10);
    await canvas.press('0');
    await canvas.press('ArrowLeft');
    await expectView(1, 40, 0);
    await canvas.press('+');
    await expectView(1.1);
    await canvas.press('0');

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    const tip = page.getByRole('dialog', { name: 'Step 1: Exploit the camera recorder' });
    await expect(tip).toContainText('T1190');
    const [tipBox, stepBox] = [(await tip.boundingBox())!, (await button('Step 1').boundingBox())!];
    expect(tipBox.width).toBe(304);
    expect(Math.abs(tipBox.y - stepBox.y - stepBox.height - 12)).toBeLessThan(1);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button('Step 1')).toBeFocused();

    await button('Full screen').click();
    const full = page.getByRole('dialog', { name: 'Attack Path', exact: true });
    await full.getByRole('button', { name: 'Step 4' }).click();
    await expect(full).toContainText('reads password hashes');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expect(button('Full screen')).toBeFocused();

    await expect(dialog).toContainText(
      'Do not download or record the captured simulation packets.',
    );
    await button('Dismiss').click();
    await expect(dialog).not.toContainText('Do not download');
  },
);
