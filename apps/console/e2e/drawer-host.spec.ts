import { expectAccessible } from './support/accessibility';
import { drawerLink, openTab, row } from './support/drawer';
import { expect, test } from './support/test';

const host = {
  kind: 'host',
  id: 'own-1',
  hostname: 'lab-db-01',
  endpoint_connectivity: 'unknown',
  description: null,
  last_scan_time: Date.UTC(2026, 0, 15, 12) / 1000,
  instance: { name: 'Lab', is_opt_in_version_control_policies_feature: false },
  components_update_setting: 'n-3',
  agent_ksp_version: '20.0.1, 20.0.2',
  service_gateway_proxy_info: {
    value: 'gateway-1',
    fqdn: 'gw.corp.example',
    ips: Array.from({ length: 20 }, (_, n) => `10.9.0.${n + 1}`),
  },
  engines: [{ type: 'Scan engine', version: '23.5', last_update_time: null }],
  network_interfaces: [
    { name: 'eth0', dhcp: true },
    { name: 'eth1', ips: ['10.9.1.1'] },
  ],
  virtual_machine_details: [{ key: 'labels', value: '{"team":"data"}' }],
  detail_profile: { policy: 'optin:unified-policy' },
  unified_policy_assignments: { assignment_name: 'Databases', priority_name: 'First' },
  epp_features: [
    {
      name: 'anti_malware',
      status: 'not_compliant',
      pattern_outdated: true,
      not_compliant_sub_features: [{ name: 'Real-time scan', status: 'disabled' }],
    },
  ],
};

test.describe('a host of our own', () => {
  test.use({ scenario: { account: { timeZone: 'Europe/Berlin' }, objects: [host] } });

  test(
    'rows follow their fields, and details open in popups',
    { tag: '@slow' },
    async ({ page, world, drawer }) => {
      await world.open(drawerLink(host, { tab: 2 }));
      await expect(row(drawer, 'Last scan')).toHaveText('15 Jan 2026, 13:00:00');
      await expect(row(drawer, 'Connectivity')).toHaveText('–');
      await expect(row(drawer, 'Description')).toHaveText('–');
      await expect(row(drawer, 'Docker engine')).toHaveCount(0);
      await expect(row(drawer, 'Agent kernel module').getByRole('listitem')).toHaveText([
        '20.0.1',
        '20.0.2',
      ]);
      await expect(row(drawer, 'Component updates')).toContainText('n-3 (3 versions behind)');
      await drawer.getByRole('button', { name: 'This setting is not in force' }).hover();
      await expect(page.getByRole('tooltip')).toContainText('has not opted into version control');
      await drawer.getByRole('button', { name: 'Proxy addresses' }).hover();
      await expect(page.getByRole('tooltip').filter({ hasText: 'gw.corp.example' })).toContainText(
        'only the first 20',
      );
      const tip = drawer.getByRole('button', { name: 'Proxy addresses' });
      await page.mouse.move(0, 0);
      await expect(page.getByRole('tooltip')).toHaveCount(0);
      await tip.focus();
      await expect(tip).toHaveAccessibleDescription(/only the first 20/);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('tooltip')).toHaveCount(0);
      await expect(tip).toBeFocused();

      for (const [name, text] of [
        ['Engines', '23.5'],
        ['Network interfaces', /DHCP.*10\.9\.1\.1/],
        ['Virtual machine', '"team": "data"'],
      ]) {
        await row(drawer, name).getByRole('button').click();
        const popup = page.getByRole('dialog', { name });
        await expect(popup).toContainText(text);
        await expect(popup).toHaveCSS('width', '672px');
        await page.keyboard.press('Escape');
        await expect(popup).toBeHidden();
      }

      await openTab(drawer, 'Policy and status');
      await expect(row(drawer, 'Assignment')).toHaveText('Databases');
      await expect(row(drawer, 'Anti-malware')).toHaveText(
        /Not compliant.*Pattern outdated.*Real-time scan: Disabled/,
      );
      await openTab(drawer, 'Identity');
      await expect(drawer).toContainText('Connect a cloud or on-premises directory');
    },
  );
});

test('a classic policy shows its override and its intrusion prevention rules', async ({
  page,
  world,
  drawer,
}) => {
  const { items } = await world.call(
    'POST',
    '/public/aru/api/v1/ips-rule/resources/search?dsru_version=latest',
    { limit: 2 },
  );
  await world.addRule({
    operation: 'getHost',
    patch: {
      detail_profile: { policy: 'saas_windows' },
      sensor_policy: 'Laptops',
      sensor_policy_override: 'enabled',
      epp_features: [{ name: 'intrusion_prevention', status: 'enabled' }],
      ips_resource_ids: items.map((rule) => rule.identifier),
    },
  });
  await world.open(drawerLink(await world.object('host'), { tab: 'policy' }));
  await expect(row(drawer, 'Sensor policy')).toHaveText('LaptopsOverride');
  await drawer.getByRole('button', { name: '2 rules' }).click();
  await expect(page.getByRole('dialog', { name: 'Intrusion prevention rules' })).toContainText(
    items[1].name,
  );
  expect((await world.calls('searchIpsRules')).at(-1).requestBody).toContain('"limit":1000');
});

test(
  'tags can be edited, and a failed save keeps the typing',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    await world.addRule({ operation: 'setAssetTags', status: 500, times: 1 });
    await world.open(drawerLink(await world.object('host'), { tab: 'tags' }));
    await drawer.getByRole('button', { name: 'Edit', exact: true }).click();
    const editor = page.getByRole('dialog', { name: /^Edit/ });
    const save = () => editor.getByRole('button', { name: 'Save' }).click();
    await editor.getByRole('button', { name: 'Add a tag' }).click();
    await editor
      .getByLabel(/^Label/)
      .last()
      .fill(' Case ');
    await save();
    await expect(editor).toContainText('needs both a label and a value');
    await editor
      .getByLabel(/^Value/)
      .last()
      .fill('IR-77');
    await save();
    await expect(editor).toContainText('Trace ID');
    await expectAccessible(page);
    await save();
    await expect(drawer).toContainText('Case: IR-77');
  },
);

test.describe('a host with predefined tags', () => {
  const predefined_tags = [
    { id: 'DS', tags: [{ name: 'Database' }, { name: 'Retired' }] },
    { id: 'Other', tags: [{ name: 'Hidden' }] },
  ];
  test.use({ scenario: { objects: [{ ...host, predefined_tags }] } });

  test('shows and edits the DS group', async ({ page, world, drawer }) => {
    await world.open(drawerLink(host, { tab: 'basic' }));
    const tags = row(drawer, 'Predefined tags');
    await expect(tags).toHaveText('DatabaseRetired');
    await tags.getByRole('button').click();
    const editor = page.getByRole('dialog', { name: /^Edit/ });
    await editor.getByRole('button', { name: /^Remove.* 2$/ }).click();
    await editor.getByRole('button', { name: 'Add a tag' }).click();
    await editor
      .getByLabel(/^Value/)
      .last()
      .fill(' Quarantined ');
    await editor.getByRole('button', { name: 'Save' }).click();
    await expect(tags).toHaveText('DatabaseQuarantined');
  });
});

test.describe('an account without foundation, flags or tag rights', () => {
  test.use({
    scenario: {
      extends: 'flags-off',
      account: { isFoundation: false, rights: { asd: { view: 0, assets: 0 } } },
    },
  });

  test('search type 2 is the legacy panel, and 8 has three tabs beside its events', async ({
    page,
    world,
    drawer,
  }) => {
    const { id } = await world.object('host', 'fin-lt-0412');
    await world.open(drawerLink({ kind: 2, id }));
    await expect(row(drawer, 'Logon accounts')).toContainText('m.okafor');
    await page.goto(drawerLink({ kind: 8, id }, { tab: 'tags' }));
    await expect(drawer.getByRole('tab')).toHaveText([
      'Asset risk overview',
      'Basic info',
      'Policy and status',
      'Activity',
    ]);
    expect(await world.calls('queryAssetTags')).toEqual([]);
  });
});
