import { drawerLink, openTab, row } from './support/drawer';
import { expect, test } from './support/test';

const slow = { tag: '@slow' };
const lastCall = async (world, operation) => (await world.calls(operation)).at(-1);
const lastBody = async (world, operation) =>
  JSON.parse((await lastCall(world, operation))?.requestBody ?? '{}');

test('a drawer asks once each time that it opens', async ({ page, world, drawer }) => {
  await world.open('/app/global-search?keyword=srv-dc01&kind=host');
  const opener = page.getByRole('main').getByRole('link', { name: 'srv-dc01' });
  await opener.click();
  await expect(row(drawer, 'Operating system')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await world.addRule({
    operation: 'getAssetRisk',
    patch: { deviceInfo: { operationSystem: 'Newer OS' } },
  });
  await opener.click();
  await expect(row(drawer, 'Operating system')).toHaveText('Newer OS');
  expect(await world.calls('getAssetRisk')).toHaveLength(2);
  expect(await world.calls('getHost')).toHaveLength(2);
});

test(
  'a timeline hands its connection and its command line on',
  slow,
  async ({ page, world, drawer }) => {
    const timeline = page.getByRole('list', { name: 'Timeline' });
    await world.open('/workbench/WB-9004');
    await timeline.getByRole('link', { name: '198.51.100.23' }).click();
    await expect(row(drawer, 'Port')).toHaveText('443');
    await expect(row(drawer, 'Protocol')).toHaveText('HTTPS');
    await expect(row(drawer, 'Account')).toHaveText('d.varga');

    await world.open('/workbench/WB-9002');
    await timeline.getByRole('link', { name: 'net.exe' }).click();
    await expect(row(drawer, 'PID')).toBeVisible();
    await openTab(drawer, 'Capability');
    expect(await world.calls('getArtifactAnalysis')).toHaveLength(1);
    expect((await lastBody(world, 'getArtifactAnalysis')).commandLine).toContain('Domain Admins');
    expect(page.url()).not.toContain('Admins');

    await world.open('/workbench/WB-9002');
    await timeline.getByRole('link', { name: 'Open record' }).last().click();
    await page.getByRole('dialog').getByRole('link', { name: 'net.exe' }).click();
    await expect
      .poll(async () => (await lastBody(world, 'getArtifactAnalysis')).fullPath)
      .toMatch(/net\.exe$/);
  },
);

test('a file opened by its SHA-256 is analysed by that id', slow, async ({ world, drawer }) => {
  await world.open(drawerLink(await world.object('file', 'diag64.exe')));
  const id = await row(drawer, 'SHA-256').innerText();
  await world.open(drawerLink({ kind: 'file', id }, { tab: 'capability' }));
  await expect(drawer.getByRole('link', { name: /^T1003\.001/ })).toBeVisible();
  expect(await lastBody(world, 'getArtifactAnalysis')).toEqual({
    queryType: 'artifactUniqueId',
    artifactUniqueId: id,
  });
});

test("a cloud asset's risk is asked for under its own type", slow, async ({ world, drawer }) => {
  for (const [name, context, type] of [
    ['checkout-deployer', {}, 9],
    ['shop-production', {}, 10],
    ['shop-production', { assetType: '9' }, 9],
  ]) {
    await world.open(drawerLink(await world.object('cloud', name), context));
    await expect(row(drawer, 'Last seen')).toBeVisible();
    expect((await lastCall(world, 'getAssetRisk')).url).toMatch(new RegExp(`/${type}$`));
  }
});

test(
  'a resized profile leaves the group drawer at its own width',
  slow,
  async ({ world, drawer }) => {
    await world.open(drawerLink(await world.object('process', 'rclone.exe')));
    await drawer.getByRole('separator', { name: 'Resize the drawer' }).press('ArrowLeft');
    await expect(drawer).not.toHaveCSS('width', '450px');
    await drawer.getByRole('link', { name: 'Files uploaded by r.novak' }).click();
    await expect(drawer).toHaveCSS('width', '500px');
  },
);
