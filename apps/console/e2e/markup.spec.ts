import { writeFile } from 'node:fs/promises';
import { OBJECT_KINDS } from '@parapet/domain/objects/trail';
import { BUILT_IN_PAGES } from './support/built-in-pages';
import { drawerLink } from './support/drawer';
import { runParapet } from './support/server';
import { expect, test } from './support/test';
import { worldIn } from './support/world';

/** As in the scenario. */
const MARKUP = '"><img src=x data-injected><b data-injected>{{count}} $t(close)</b>';
const FREE_TEXT =
  /name$|title|description|summary|subject|detail|text|author|label|commandline|category|department|behavior|role$/i;

test.use({ scenario: 'markup' });

async function expectText(within, { showsMarkup = false } = {}) {
  const page = within.page();
  await expect(within.getByRole('heading').first()).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  if (showsMarkup) await expect(within).toContainText(MARKUP);
  await expect(page.locator('[data-injected]')).toHaveCount(0);
}

test("a scenario's markup stays text on the mock's own pages", async ({ page, world }) => {
  const main = page.getByRole('main');
  await world.open('/workbench/WB-9001');
  await expectText(main, { showsMarkup: true });

  for (const path of [
    '/saml/ssoLogin',
    '/ui/bc/iam/switch-company',
    '/ui/bc/iam/switch-group',
    '/ui/bc/iam/mfa',
    '/ui/bc/iam/upgrade',
    '/ui/bc/iam/contact-support',
    '/ui/outside/help',
    '/ui/modules/example',
    '/__mock/',
  ]) {
    await page.goto(path);
    await expect(main, path).toContainText('<b data-injected>');
    await expect(page.locator('[data-injected]'), path).toHaveCount(0);
  }

  await page.goto(`/ui/ase/archivalSearch?${new URLSearchParams({ name: MARKUP })}`);
  await expect(page.getByLabel('Name')).toHaveValue(MARKUP);
  await expect(page.getByRole('link', { name: `${MARKUP} (host)` })).toBeVisible();

  await page.goto(`/__mock/#/worlds/${world.id}`);
  await page.getByRole('searchbox').fill('getAuth');
  await page.getByRole('row', { name: /getAuth/ }).click();
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText('<b data-injected>');
  await expect(page.getByRole('dialog', { name: 'Call' })).toContainText('<b data-injected>');
  await expectText(main);
});

/** Adds markup to every free-text field of an answer. */
function withMarkup(value, key = '') {
  if (typeof value === 'string') {
    return FREE_TEXT.test(key) && !value.includes(MARKUP) ? value + MARKUP : value;
  }
  if (Array.isArray(value)) return value.map((item) => withMarkup(item, key));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, withMarkup(field, name)]),
  );
}

const jsonWithMarkup = (text) => JSON.stringify(withMarkup(JSON.parse(text)));

/** Collects a world's calls as HAR entries, with markup added, before its journal drops any. */
function recorder(world) {
  const entries = [];
  async function record() {
    const { log } = await world.control('GET', `/journal?format=har&after=${entries.length}`);
    for (const { content } of log.entries.map(({ response }) => response)) {
      content.text &&= jsonWithMarkup(content.text);
    }
    entries.push(...log.entries);
  }
  return { entries, record };
}

/** Each tour calls `onScreen` when it has seen one. */
const TOURS = {
  async page({ page, world, onScreen }) {
    await world.open('/workbench/WB-9001');
    await expect(page.getByRole('heading', { level: 1 })).toContainText(MARKUP);
    await page.getByRole('button', { name: /^Notifications/ }).click();
    await expectText(page.getByRole('main'));
    for (const path of BUILT_IN_PAGES) {
      await page.goto(new URL(path, page.url()).href);
      await expectText(page.getByRole('main'));
      await onScreen();
    }
  },

  async drawer({ world, drawer, onScreen, isReplay }) {
    for (const kind of OBJECT_KINDS) {
      await world.open(drawerLink(await world.object(kind), {}, '/users/about'));
      await expectText(drawer, { showsMarkup: true });
      if (isReplay) await expect(drawer.getByRole('heading', { level: 2 })).toContainText(MARKUP);
      for (const tab of await drawer.getByRole('tab').all()) {
        await tab.click();
        await expectText(drawer);
      }
      await onScreen();
    }
  },
};

// No field of a scenario sets the texts that the mock derives or has built in. So each tour is
// recorded, and made again in a scenario that replays its answers with markup in those too.
for (const [screen, tour] of Object.entries(TOURS)) {
  test(
    `markup in any text stays text, in every ${screen}`,
    { tag: '@slow' },
    async ({ page, world, drawer }, testInfo) => {
      test.slow();
      const { entries, record } = recorder(world);
      await tour({ page, world, drawer, onScreen: record });

      const file = testInfo.outputPath('everywhere.yaml');
      await writeFile(testInfo.outputPath('tour.har'), JSON.stringify({ log: { entries } }));
      await writeFile(file, 'extends: markup\nreplay: tour.har\n');
      const mock = await runParapet('mock', '--quiet', '--scenario', file);
      const replay = await worldIn(mock.url, page, 'everywhere');
      async function expectReplayed() {
        // The HAR has each answer whole, where the journal cuts a long one.
        const { log } = await replay.control('GET', '/journal?format=har');
        const missed = log.entries.filter(
          ({ response: { content } }) =>
            content.text && content.text !== jsonWithMarkup(content.text),
        );
        expect(
          missed.map(({ request }) => request.url),
          'answers with text that has no markup',
        ).toEqual([]);
      }
      try {
        await tour({ page, world: replay, drawer, onScreen: expectReplayed, isReplay: true });
      } finally {
        await page.close();
        await mock.stop();
      }
    },
  );
}
