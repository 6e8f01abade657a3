import { expectAccessible } from './support/accessibility';
import { drawerLink, eachTab } from './support/drawer';
import { expect, test } from './support/test';

const BROKEN_VALUE = /undefined|NaN|Invalid Date|\[object/;

// A drawer with a single tab has no tab bar.
const KINDS = [
  { kind: 'email', tabs: 0, operation: 'getEmail', shows: 'invoice-8841.docm' },
  { kind: 'host', tabs: 6, operation: 'getAssetRisk', shows: 'Critical asset' },
  { kind: 'file', tabs: 5, operation: 'getFile', shows: 'SHA-256' },
  { kind: 'url', tabs: 4, operation: 'getUrl', shows: 'Web reputation' },
  { kind: 'domain', tabs: 4, operation: 'getDomain', shows: 'Registration' },
  { kind: 'ip', tabs: 2, operation: 'getIp', shows: 'Object name', unknown: '192.0.2.251' },
  { kind: 'mobile', tabs: 0, operation: 'getMobileDevice', shows: 'IMEI' },
  { kind: 'container', tabs: 0, operation: 'getContainer', shows: 'Volume mounts' },
  { kind: 'cloud', tabs: 2, operation: 'getAssetRisk', shows: 'Cloud identity' },
  { kind: 'user', tabs: 5, operation: 'getUserAccount', shows: 'High-profile user' },
  {
    kind: 'threat',
    tabs: 2,
    operation: 'getThreatInsight',
    shows: 'Threat actors',
    unknown: 'tool:none',
  },
  {
    kind: 'process',
    tabs: 3,
    operation: 'getArtifactAnalysis',
    shows: 'Command line',
    unknown: 'a:1:1',
  },
  { kind: 'group', tabs: 0, operation: 'getObjectGroup', shows: 'Sensitive files' },
];

for (const { kind, tabs, operation, shows, unknown = 'unknown.example' } of KINDS) {
  const tag = ['host', 'process'].includes(kind) ? [] : '@slow';
  test(
    `the ${kind} drawer fails, retries, fills every tab, and has a no-data state`,
    { tag },
    async ({ page, world, drawer }) => {
      const object = await world.object(kind);
      await world.addRule({ operation, status: 500, times: 1 });
      await world.open(drawerLink(object, {}, '/users/about'));
      await expect(drawer.getByRole('alert')).toContainText('No data could be loaded');
      await drawer.getByRole('button', { name: 'Retry' }).click();
      await expect(drawer.getByRole('heading', { name: object.name, level: 2 })).toBeVisible();
      await expect(drawer).toContainText(shows);
      await expectAccessible(page);
      expect(await world.calls('getExternalReport')).toEqual([]);

      await expect(drawer).not.toContainText(BROKEN_VALUE);
      for await (const panel of eachTab(drawer, tabs)) {
        await expect(drawer.getByRole('alert')).toHaveCount(0);
        await expect(panel).not.toContainText(BROKEN_VALUE);
      }

      await page.goto(drawerLink({ kind, id: unknown }, {}, '/users/about'));
      await expect(drawer).toContainText(/nothing on record|has no analysis/);
    },
  );
}
