import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { holdTimers, openLive } from './support/live';
import { runParapet } from './support/server';
import { expect, test } from './support/test';
import { worldIn } from './support/world';

test.use({ scenario: 'hosted-modules' });

test('a module follows the console, opens a drawer, hears live events and navigates', async ({
  page,
  world,
  drawer,
}) => {
  await world.open('/app/reports/weekly');
  const module = page.getByRole('main').frameLocator('iframe').getByRole('main');
  await expect(module).toContainText('30d: Nov 25');
  await expect(module).toContainText('/app/reports/weekly');
  expect(await module.evaluate(() => window.origin)).toBe('null');

  await page.getByRole('button', { name: 'Period' }).click();
  await page.getByRole('button', { name: 'Last 7 days' }).click();
  await expect(module).toContainText('7d: Dec 18');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(module).toContainText('en, UTC, dark');

  await expect(async () => {
    await world.push({
      type: 'relay',
      event: { app: 'workbench', type: 'report', data: { id: 'R-1' } },
    });
    await world.push({ type: 'relay', event: { app: 'mobile', type: 'scan' } });
    await expect(module).toContainText('R-1', { timeout: 1_000 });
  }).toPass();

  const host = await world.object('host');
  await module.getByRole('button', { name: `Open ${host.name}` }).click();
  await expect(drawer.getByRole('heading', { name: host.name })).toBeVisible();
  await expect(module).not.toContainText('scan');
  await module.getByRole('button', { name: 'Go to About' }).click();
  await expect(page).toHaveURL('/users/about');
});

test('the companion and the case log open beside the page', async ({ page, world }) => {
  await world.open('/dashboard');
  const toggle = page.getByRole('button', { name: 'Ask the companion' });
  const companion = page.getByRole('dialog', { name: 'AI companion' });
  await toggle.click();
  await expect(companion.frameLocator('iframe').getByRole('main')).toContainText('/dashboard');
  expect((await companion.locator('iframe').boundingBox()).height).toBeGreaterThan(400);
  await toggle.click();
  await expect(companion).toBeHidden();

  await page.getByRole('button', { name: 'Case log' }).press('Enter');
  await expect(page.getByRole('dialog', { name: 'Case log' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Case log' })).toBeFocused();
});

test('a module on an origin that is not allowed is refused', async ({ page, world }) => {
  const modules = [{ route: '/app/reports', url: 'https://reports.example/' }];
  await world.addRule({ operation: 'getAuth', patch: { modules } });
  await world.open('/app/reports');
  await expect(page.getByRole('alert')).toContainText('https://reports.example is not among');
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('moving the mouse over a module without the bridge counts as activity', async ({
  page,
  world,
}) => {
  const modules = [{ route: '/app/reports', url: '/favicon.svg' }];
  await world.addRule({ operation: 'getAuth', patch: { modules } });
  await openLive(world, '/app/reports');
  const main = page.getByRole('main');
  await expect(main.locator('iframe')).toBeVisible();
  expect(await main.locator('iframe').boundingBox()).toEqual(await main.boundingBox());

  await holdTimers(page);
  let x = 600;
  await expect(async () => {
    await page.clock.fastForward(5_000);
    await page.mouse.move((x += 5), 400);
    expect(await world.calls('reportActivity')).not.toEqual([]);
  }).toPass();
});

/** The manual's example module on two further origins, and a mock whose policy can frame both. */
const withOrigins = test.extend({
  origins: async ({ expectedErrors: _ }, use) => {
    const example = readFileSync(new URL('samples/module.html', import.meta.url), 'utf8');
    const serve = (_request, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(example.replace('http://127.0.0.1:4400', mock.url));
    const servers = [createServer(serve), createServer(serve)];
    await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
    const [allowed, stranger] = servers.map((one) => `http://127.0.0.1:${one.address().port}`);
    const flags = ['--allow-origin', allowed, '--allow-origin', stranger];
    const mock = await runParapet('mock', '--quiet', ...flags);
    await use({ mockUrl: mock.url, allowed, stranger });
    await mock.stop();
    for (const server of servers) server.close().closeAllConnections();
  },
});

withOrigins(
  'a module on its own origin is heard, and a page from another in its frame is not',
  async ({ page, drawer, origins: { mockUrl, allowed, stranger } }) => {
    const world = await worldIn(mockUrl, page, {
      menu: 'full',
      account: { allowedOrigins: [allowed] },
      modules: [{ route: '/app/reports', url: `${allowed}/` }],
    });
    await world.open('/app/reports');
    const module = page.getByRole('main').frameLocator('iframe').locator('body');
    const open = module.getByRole('button', { name: 'Open 203.0.113.48' });
    await expect(module).toContainText('/app/reports, 30d');
    expect(await module.evaluate(() => window.origin)).toBe(allowed);
    await expect(module.evaluate(() => parent.document.cookie)).rejects.toThrow('cross-origin');

    const frame = page.frame({ url: `${allowed}/` });
    await frame.goto(stranger);
    await open.click();
    await expect(module).toContainText('Waiting for the console');
    // Messages arrive in order, so once the module is answered the stranger's have been judged.
    await frame.goto(allowed);
    await expect(module).toContainText('/app/reports, 30d');
    await expect(page).toHaveURL(`${mockUrl}/app/reports`);

    await open.click();
    await expect(drawer.getByRole('heading', { name: '203.0.113.48' })).toBeVisible();
  },
);

withOrigins(
  "a platform's framed page is heard from an allowed origin only",
  async ({ page, origins: { mockUrl, allowed, stranger } }) => {
    const world = await worldIn(mockUrl, page, {
      extends: 'user-saml-group',
      account: { allowedOrigins: [allowed] },
    });
    await world.open('/users/about');
    await page.getByRole('button', { name: 'User menu' }).click();
    await page.getByRole('menuitem', { name: 'Switch group' }).click();
    const dialog = page.getByRole('dialog', { name: 'Switch group' });
    await expect(dialog.frameLocator('iframe').getByRole('heading')).toBeVisible();
    const [frame] = page.mainFrame().childFrames();
    const askToClose = () => frame.evaluate(() => parent.postMessage({ type: 'close' }, '*'));

    await frame.goto(stranger);
    await askToClose();
    await frame.goto(allowed);
    await expect(dialog).toBeVisible();
    await askToClose();
    await expect(dialog).toBeHidden();
  },
);
