import { readFileSync } from 'node:fs';
import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';

const contract = JSON.parse(readFileSync('libs/api-contract/src/generated/openapi.json', 'utf8'));
const KINDS = contract.components.schemas.ObjectKind.enum;
const EXTENSION_OPERATIONS = Object.values(contract.paths)
  .flatMap(Object.values)
  .filter((operation) => operation['x-tier'] === 'extension')
  .map(({ operationId }) => operationId);

/** The other kinds show all that they have without tabs. */
const TAB_COUNTS = {
  host: 5,
  file: 4,
  url: 4,
  domain: 4,
  ip: 2,
  cloud: 2,
  user: 4,
  threat: 2,
  process: 2,
};

test.use({ scenario: 'core-only' });

test(
  'with no extensions, every kind of drawer fills each tab and calls only the core',
  { tag: '@slow' },
  async ({ world, drawer }) => {
    expect(KINDS).toEqual(expect.arrayContaining(Object.keys(TAB_COUNTS)));

    async function expectFilled() {
      await expect(drawer.getByRole('status', { name: 'Loading' })).toHaveCount(0);
      await expect(drawer.getByRole('alert')).toHaveCount(0);
      await expect(drawer).not.toContainText(/undefined|NaN|Invalid Date|\[object/);
    }

    for (const kind of KINDS) {
      await test.step(kind, async () => {
        const object = await world.object(kind);
        await world.open(drawerLink(object, {}, '/users/about'));
        await expect(drawer.getByRole('heading', { name: object.name, level: 2 })).toBeVisible();
        await expectFilled();

        const tabs = drawer.getByRole('tab');
        await expect(tabs).toHaveCount(TAB_COUNTS[kind] ?? 0);
        for (const tab of await tabs.all()) {
          await tab.click();
          await expect(tab).toHaveAttribute('aria-selected', 'true');
          await expect(drawer.getByRole('tabpanel')).toContainText(/\w/);
          await expectFilled();
        }
      });
    }

    const called = Object.keys((await world.control('GET', '/journal')).calls);
    expect(called).toContain('getFile');
    expect(EXTENSION_OPERATIONS).toContain('getObjectSummary');
    expect(called.filter((id) => EXTENSION_OPERATIONS.includes(id))).toEqual([]);
  },
);
