import { readFile } from 'node:fs/promises';
import { links } from '../src/routes/links';
import { expectAccessible } from './support/accessibility';
import { drawerLink, openTab, row } from './support/drawer';
import { pick } from './support/select';
import { expect, test } from './support/test';
import { visit } from './support/visit';

const heading = (page) => page.getByRole('main').getByRole('heading', { level: 1 });
const rows = (page) => page.getByRole('main').locator('tbody tr:not([aria-hidden])');
const button = (within, name) => within.getByRole('button', { name, exact: true });

test(
  'an inventory filters, sorts, exports and honours its links',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    await world.addRule({ operation: 'listEndpoints', times: 1, status: 500 });
    await world.open(links.endpointInventory());
    await button(page, 'Retry').click();
    await expect(rows(page)).toHaveCount(50);
    await expectAccessible(page);

    const { total } = await world.call('GET', '/ui/ext/v1/endpoints');
    const saved = page.waitForEvent('download');
    await button(page, 'Export').click();
    const csv = await readFile(await (await saved).path(), 'utf8');
    expect(csv.trim().split('\r\n')).toHaveLength(total + 1);

    const filter = page.getByRole('searchbox', { name: 'Filter the list' });
    await filter.fill(' "10.20.4.112" ');
    await expect(rows(page)).toHaveText([/fin-lt-0412.*m\.okafor/]);
    await rows(page).getByText('Windows').click();
    await expect(drawer.getByRole('heading', { name: 'fin-lt-0412' })).toBeVisible();
    await filter.fill('no such host');
    await button(page, 'Clear filters').click();
    await button(page, 'Name').click();
    await expect(rows(page).first()).toContainText('eng-');

    const phone = await world.object('mobile');
    await visit(page, links.mobileInventory(phone));
    await expect(rows(page)).toHaveText([new RegExp(phone.name)]);
    await button(page, 'Show all').click();
    await expect(rows(page).nth(1)).toBeVisible();

    await visit(page, links.intelligenceInsights('Copper Heron'));
    await expect(rows(page)).toHaveText([/Copper Heron.*Threat actor.*Quillback/]);

    const user = await world.object('user', 'm.okafor');
    const criticalInfo = {
      absoluteImpactTag: { Role: ['Payer'] },
      highImpactTag: { Role: ['Approver'] },
    };
    await world.addRule({ operation: 'getAssetRisk', patch: { criticalInfo } });
    await visit(page, links.asset('user', user.id, 'asset_profile'));
    await expect(row(page.getByRole('main'), 'Absolute impact')).toHaveText('Role: Payer');
    await expect(row(page.getByRole('main'), 'High impact')).toHaveText(/user · Role: Approver$/);
    await expect(heading(page)).toHaveText('m.okafor');
    await expect(page.getByRole('table', { name: 'Related object' })).toContainText('fin-lt-0412');
    await openTab(page, 'Risk assessment');
    await expect(page.getByRole('table', { name: 'Alerts' })).toContainText('WB-900');
    await expectAccessible(page);
    await visit(page, links.device('gone'));
    await expect(page.getByText('Not found')).toBeVisible();
  },
);

test(
  'a leak is traced to its original, and the policy that let it go is changed',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    await world.open(drawerLink(await world.object('file', 'payroll-q4.xlsx'), {}, '/users/about'));
    await openTab(drawer, 'Sensitive data');
    await drawer.getByText('Original file').click();
    await drawer.getByRole('link', { name: 'payroll-master.xlsx' }).first().click();
    await expect(heading(page)).toHaveText('Lineage of payroll-master.xlsx');
    const graph = page.getByRole('group', { name: 'Lineage graph' });
    await expect(graph.getByRole('link')).toHaveText([
      'payroll-master.xlsx',
      'payroll-q4.xlsx',
      'payroll-q4.xlsx',
    ]);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Payroll and compensation' }).first().click();
    const name = page.getByRole('textbox', { name: 'Name' });
    await name.fill('payment card data');
    await page.getByRole('radio', { name: 'Block' }).check();
    await page.getByRole('checkbox', { name: 'Email' }).uncheck();
    await button(page, 'Save').click();
    await expect(page.getByText('"payment card data" already exists.')).toBeVisible();
    await expectAccessible(page);
    await name.fill('Payroll');
    await button(page, 'Save').click();
    await expect(heading(page)).toHaveText('Payroll');
    await expect(button(page, 'Discard changes')).toBeHidden();

    await visit(page, links.emailPolicy('atp-standard'));
    await page.getByRole('checkbox', { name: 'Active content' }).check();
    await button(page, 'Save').click();
    await expect(button(page, 'Discard changes')).toBeHidden();
    await page.reload();
    await expect(page.getByRole('checkbox', { name: 'Active content' })).toBeChecked();

    await visit(page, '/admin/log');
    await expect(rows(page)).toHaveText([
      /Changed an email protection policy.*Standard protection/,
      /a\.rivera.*Changed a data policy.*Payroll.*Action: log → block · Channels: removed email/,
    ]);
  },
);

test('a product is connected, a network group added and a tag removed', async ({ page, world }) => {
  const dialog = page.getByRole('dialog');
  await world.open(links.productOnboarding());
  await button(dialog, 'Save').click();
  await expect(dialog.getByText('This field is required.')).toHaveCount(2);
  await expectAccessible(page);
  await pick(dialog, 'Product', 'Network sensor');
  await dialog.getByRole('textbox', { name: 'Instance name' }).fill('vns-lab-03');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  await page.getByRole('link', { name: 'Network sensor' }).click();
  await expect(rows(page)).toHaveText([/vns-hq-01/, /vns-cloud-02/, /vns-lab-03.*Pending/]);

  await visit(page, links.networkGroups());
  await button(page, 'Add a group').click();
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Finance floor');
  await dialog.getByRole('textbox', { name: 'Address ranges' }).fill('10.20.4.112/24, 10.9.9.9;');
  await page.keyboard.press('Enter');
  await expect(rows(page).filter({ hasText: 'Finance floor' })).toContainText(
    '10.20.4.0/24, 10.9.9.9/32',
  );
  await page.getByRole('link', { name: 'Finance floor' }).click();
  await expect(rows(page)).toHaveText([/fin-lt-0412/]);

  await visit(page, links.tagManagement());
  await button(page, 'Remove Compliance: SOX').click();
  await button(dialog, 'Remove').click();
  await expect(page.getByRole('link', { name: 'SOX' })).toBeHidden();
  await expect(page.getByRole('link', { name: 'PCI DSS' })).toBeVisible();
});

test.describe('with few rights and extensions', () => {
  const rights = { console: 0, dataPolicy: { view_data_lineage: 0 } };
  test.use({ scenario: { account: { rights, extensions: ['policies', 'dataLineage'] } } });

  test('pages say what is missing, and make no call for it', async ({ page, world }) => {
    await world.open(links.dataPolicy({ policyId: 'dp-1001' }));
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeDisabled();
    await expect(button(page, 'Save')).toBeHidden();
    await visit(page, links.dataPolicy({ edgeId: 'edge-1' }));
    await expect(page.getByText('Your account lacks permission')).toBeVisible();
    await visit(page, links.credits());
    await expect(page.getByText('It needs the "company" extension.')).toBeVisible();
    expect(await world.calls('getDataLineage')).toEqual([]);
  });
});
