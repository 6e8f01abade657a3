import { links } from '../src/routes/links';
import { follow, hrefs, menuLinks, onePerShape } from './support/dead-ends';
import { drawerLink, eachTab } from './support/drawer';
import { expect, test } from './support/test';
import { visit } from './support/visit';

test(
  'every link of the menus and the pages leads to a working page',
  { tag: '@slow' },
  async ({ page, world }) => {
    test.slow();
    await world.open('/users/about');
    const found = await menuLinks(page, ['Help', 'Company', 'User menu']);
    const { notifications } = await world.call('GET', '/ui/uic/v3/notifications/languages/en');
    found.push(...notifications.flatMap(({ link }) => link ?? []));
    expect(found).toEqual(expect.arrayContaining(['/admin/log', links.companyProfile()]));

    const needsMore = ['alert', 'asset', 'device', 'userPreferences'];
    const notPages = ['accessDenied', 'maintenance', 'logout'];
    const built = Object.keys(links)
      .filter((name) => ![...needsMore, ...notPages].includes(name))
      .map((name) => links[name]());
    const legacy = [
      '/app/bc/iam/role',
      '/app/bc/iam/sso',
      '/app/bc/iam/accounts',
      links.userPreferences({}),
    ];
    const first = onePerShape([...found, ...built, ...legacy]).filter(
      (path) => path !== links.logout(),
    );
    const offered = await follow(page, first);
    await follow(
      page,
      onePerShape(offered).filter((path) => !first.includes(path)),
    );
  },
);

test(
  'every page link of a drawer leads to a working page',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    test.slow();
    await world.open('/users/about');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const found = [];
    for (const [kind, tabs, name] of [
      ['host', 6, 'fin-lt-0412'],
      ['user', 5, 'm.okafor'],
      ['file', 5, 'payroll-q4.xlsx'],
      ['threat', 2, 'Quillback'],
      ['email', 0],
      ['mobile', 0],
      ['cloud', 2],
    ]) {
      const object = await world.object(kind, name);
      await visit(page, drawerLink(object, {}, '/users/about'));
      await expect(drawer.getByRole('heading', { name: object.name }).first()).toBeVisible();
      await expect(drawer.getByRole('status', { name: 'Loading' })).toHaveCount(0);
      found.push(...(await hrefs(drawer)));
      for await (const panel of eachTab(drawer, tabs)) found.push(...(await hrefs(panel)));
    }

    const paths = onePerShape(found).filter((path) => path !== '/users/about');
    for (const part of [
      '/app/sase/device/',
      'edgeId=',
      'policyId=dp',
      'collaboration/policy?',
      'did=',
      'insights?name=',
    ]) {
      expect(paths.join(' ')).toContain(part);
    }
    await follow(page, paths);
  },
);
