import { expectAccessible } from '../support/accessibility';
import { follow, hrefs, menuLinks, onePerShape } from '../support/dead-ends';
import { eachTab } from '../support/drawer';
import { visit } from '../support/visit';
import { expect, test } from './support';

test(
  'every link leads to a working page, and no call is refused',
  { tag: '@slow' },
  async ({ page, logs }) => {
    const refused = [];
    page.on('response', (answer) => answer.status() >= 400 && refused.push(answer.url()));
    await logs.start('--sample');
    await expect(page).toHaveTitle(/^Dashboard/);

    const inMenus = await menuLinks(page, ['Help', 'User menu']);
    expect(inMenus).toEqual(
      expect.arrayContaining(['/admin/sources', '/admin/log', '/users/about']),
    );
    const first = onePerShape([...inMenus, '/admin/sitemap']);
    const offered = await follow(page, first);

    await visit(page, '/app/endpoint-inventory');
    await page.getByRole('table').getByRole('link').first().click();
    const drawer = page.getByRole('dialog', { name: 'Detail profile' });
    for await (const panel of eachTab(drawer, 2)) {
      await expect(panel.getByRole('alert')).toHaveCount(0);
      offered.push(...(await hrefs(panel)));
    }

    await follow(
      page,
      onePerShape(offered).filter((path) => !first.includes(path)),
    );
    expect(refused).toEqual([]);
  },
);

test('the shell assumes no company, support or archive', async ({ page, logs }) => {
  await logs.start();
  const [header, main] = [page.getByRole('banner'), page.getByRole('main')];
  await header.getByRole('button', { name: 'Help' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Help', 'Self diagnosis', 'About']);
  await page.getByRole('menuitem', { name: 'About' }).click();
  await expect(main.getByRole('term')).toHaveText([
    'Version',
    'Extensions',
    'User name',
    'Workspace',
  ]);
  await expect(main.getByRole('link')).toHaveCount(0);
  await expectAccessible(page);

  await header.getByLabel('Search', { exact: true }).fill('pc7');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/Search/);
  await expect(header.getByRole('button', { name: /Company|Archival/ })).toHaveCount(0);

  await visit(page, '/app/bc/company/license');
  await expect(main.getByRole('heading', { name: 'This platform has no such page' })).toBeVisible();
  await visit(page, '/users/started');
  await expect(main.getByRole('link', { name: /Add logs/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('after signing out, a new link leads to the page that was wanted', async ({ page, logs }) => {
  await logs.start();
  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'You are signed out' })).toBeVisible();

  await page.goto(logs.server.link);
  await expect(page.getByRole('heading')).toHaveText('This link is used or has expired');
  await logs.visit('/admin/log');
  await expect(page.getByRole('heading')).toHaveText('Sign in with a link');
  await expectAccessible(page);

  // As from a chat or a wiki: the click comes from another site.
  await page.goto(`data:text/html,<a href="${logs.run('link').trim()}">Open</a>`);
  await page.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Audit log' })).toBeVisible();
  await expect(page.getByRole('cell', { name: /^Signed/ })).toHaveText([
    'Signed in',
    'Signed out',
    'Signed in',
  ]);
});
