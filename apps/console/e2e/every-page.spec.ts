import { expectAccessible } from './support/accessibility';
import { BUILT_IN_PAGES } from './support/built-in-pages';
import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';

async function expectLoaded(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByRole('status', { name: /^(Loading|Wird geladen)$/ })).toHaveCount(0);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

/** The texts that run out of their boxes. */
const cutShort = (locator) =>
  locator.evaluateAll((all) =>
    all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
  );

/** The words that a line's end splits anywhere but at a hyphen. */
const brokenWords = (locator) =>
  locator.evaluateAll((all) =>
    all.flatMap(({ firstChild: text }) =>
      [...(text.data ?? '').matchAll(/\p{L}+/gu)]
        .filter(({ 0: word, index }) => {
          const range = new Range();
          // The first letter shares a box with a soft hyphen before it.
          range.setStart(text, index + 1);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1;
        })
        .map(([word]) => word),
    ),
  );

test.describe('in German at 1024 px', { tag: '@slow' }, () => {
  test.use({ scenario: { account: { language: 'de' } }, viewport: { width: 1024, height: 768 } });

  for (const path of BUILT_IN_PAGES) {
    test(`${path} passes axe, cuts no heading, and fits at 200% zoom`, async ({ page, world }) => {
      await world.open(path);
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      await expectLoaded(page);
      await expectAccessible(page);
      await expect.poll(() => cutShort(page.getByRole('columnheader'))).toEqual([]);

      await page.setViewportSize({ width: 512, height: 384 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(512);
      await page.getByRole('button', { name: 'Einklappen' }).click();
      const search = page.getByRole('combobox', { name: 'Suche', exact: true });
      await search.focus();
      await expect(search).toBeInViewport({ ratio: 1 });

      await page.setViewportSize({ width: 760, height: 450 });
      await expect(page.getByRole('banner')).toHaveCSS('height', '52px');
    });
  }

  test("a host's labels break at hyphens, and each tag is edited on one line", async ({
    page,
    world,
  }) => {
    const drawer = page.getByRole('dialog', { name: 'Detailprofil' });
    await world.open(drawerLink(await world.object('host')));
    for (const [tab, label] of [
      ['Basisdaten', 'Hostname'],
      ['Identität', 'Definierter Name'],
    ]) {
      await drawer.getByRole('tab', { name: tab }).click();
      await expect(drawer.getByText(label, { exact: true })).toBeVisible();
      expect(await brokenWords(drawer.getByRole('term'))).toEqual([]);
    }

    await drawer.getByRole('tab', { name: 'Tags' }).click();
    await drawer.getByRole('button', { name: 'Bearbeiten', exact: true }).click();
    const top = async (label) => (await page.getByLabel(label, { exact: true }).boundingBox()).y;
    expect(await top('Wert 1')).toBe(await top('Bezeichnung 1'));
  });
});

test('with reduced motion, nothing animates', async ({ page, world, drawer }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    window.moved = [];
    addEventListener('animationstart', (event) => window.moved.push(event.animationName));
    addEventListener('transitionrun', (event) => window.moved.push(event.propertyName));
  });
  await world.addRule({ operation: 'getWorkbenchAssetRisk', fault: 'hang' });
  await world.open('/workbench');
  await page.getByRole('combobox', { name: 'Search', exact: true }).click();
  await page.getByRole('link', { name: 'fin-lt-0412' }).first().click();
  await expect(drawer.getByRole('status', { name: 'Loading' }).first()).toBeVisible();
  await drawer.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied', { exact: true })).toBeVisible();
  expect(await page.evaluate(() => [...window.moved, ...document.getAnimations()])).toEqual([]);
});
