import { expectAccessible } from './support/accessibility';
import { button, expectOnlyModal, modal, scrollTermsTo } from './support/prompts';
import { expect, test } from './support/test';

const ALLOCATIONS = {
  'Global search': 'No extra credits will be required',
  'Attack path analysis': 'Credits will be required',
  'AI companion': 'Credits may be required',
  'Long retention': 'Every function will use credits',
  'Response playbooks': 'Some functions will use credits',
  'Saved views': 'Free of charge',
};

test.describe('from the platform directory', () => {
  test.use({ scenario: 'pre-releases' });

  test(
    'each credit kind is named, failures bar the opt-in, and terms are sanitised',
    { tag: '@slow' },
    async ({ page, world }) => {
      await world.open('/admin/sitemap?tab=3');
      const row = (name) => page.getByRole('row', { name: new RegExp(`^${name}`) });
      await button(row('Global search'), 'Opt out').click();
      for (const [name, cost] of Object.entries(ALLOCATIONS)) {
        await button(row(name), 'Opt in').click();
        await expectOnlyModal(page, `Pre-release: ${name}`, 672);
        await expect(modal(page)).toContainText(cost);
        await page.keyboard.press('Escape');
      }

      await world.addRule({ operation: 'getPreRelease', status: 500, times: 1 });
      await button(row('Long retention'), 'Opt in').click();
      await expect(modal(page)).toContainText('could not be loaded');
      await expect(modal(page).getByRole('definition')).toHaveText(['–', '–', '–']);
      await expect(button(modal(page), 'Opt in')).toBeDisabled();
      await page.keyboard.press('Escape');

      await world.addRule({ operation: 'getPreReleaseHtml', status: 500, times: 1 });
      await button(row('Long retention'), 'Opt in').click();
      await expect(modal(page)).toContainText('Something went wrong');
      await expect(modal(page)).toContainText('Error code: long-retention-preview');
      await expect(button(modal(page), 'Opt in')).toBeDisabled();
      await expectAccessible(page);

      const html = '<p style="color: red">Kept for <b>a year</b></p><img src="/favicon.svg">';
      await world.addRule({ operation: 'getPreReleaseHtml', body: { html } });
      await button(modal(page), 'Retry').click();
      const terms = modal(page).getByText('Kept for').locator('..');
      await expect(terms).toHaveJSProperty('innerHTML', '<p>Kept for <b>a year</b></p>');
      await expect(modal(page)).toContainText('5 credits for each endpoint');
      await button(modal(page), 'Opt in').click();
      await expect(row('Long retention')).toContainText('Opted in');
      expect(await world.calls('enableAdvancedFunction')).toEqual([]);

      await world.call('POST', '/ui/uic/v3/setting/language', { lang: 'de' });
      await page.reload();
      await button(row('Angriffspfadanalyse'), 'Teilnehmen').click();
      await expect(modal(page)).toContainText('20 Credits je Asset');
    },
  );
});

test.describe('from a hosted module', () => {
  test.use({ scenario: 'hosted-modules' });

  test(
    'generative AI has a scroll gate and a second call, and the module hears each result',
    { tag: '@slow' },
    async ({ page, world }) => {
      await world.addRule({ operation: 'setPreReleaseOptIn', status: 500, times: 1 });
      await world.addRule({ operation: 'enableAdvancedFunction', status: 500, times: 1 });
      await world.open('/app/reports');
      const module = page.getByRole('main').frameLocator('iframe').getByRole('main');
      const ask = () => button(module, 'Opt in to a pre-release feature').click();
      const optIn = button(modal(page), 'Opt in');

      await ask();
      await expect(modal(page)).toContainText('Scroll to the end');
      await scrollTermsTo(page, -0.1);
      await expectAccessible(page);
      await expect(optIn).toBeDisabled();
      await scrollTermsTo(page, 0.25);
      await expect(optIn).toBeEnabled();
      await button(modal(page), 'Cancel').click();
      await expect(module).toContainText('optIn ai-companion-preview cancel');

      for (const result of ['failed', 'enable-advanced-function-failed', 'success']) {
        await ask();
        await page.getByRole('region', { name: 'Terms' }).press('End');
        await optIn.click();
        await expect(module).toContainText(`optIn ai-companion-preview ${result}`);
      }
      expect(await world.calls('enableAdvancedFunction')).toHaveLength(2);
      await ask();
      await expect(modal(page)).toContainText('already opted in');
    },
  );
});
