import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

test(
  'a developer opens a scenario, bends it, and watches the calls',
  { tag: '@slow' },
  async ({ page, context, request, expectedErrors: _ }) => {
    const button = (name) => page.getByRole('button', { name, exact: true });
    const region = (name) => page.getByRole('region', { name, exact: true });
    async function asBrowser(path, options?) {
      const token = (await context.cookies()).find(({ name }) => name.startsWith('parapet_token'));
      const headers = { 'x-session-token': token.value, 'x-trace-id': 'trace-of-the-test' };
      return page.request.fetch(path, { headers, ...options });
    }

    await page.goto('/__mock/');
    await page.getByRole('searchbox').fill(' CORE-only ');
    await expect(button('Open console in default')).toBeHidden();
    await page.getByRole('checkbox', { name: 'Hold the clock still' }).check();
    await expectAccessible(page);
    const opened = context.waitForEvent('page');
    await button('Open console in core-only').click();
    const consoleTab = await opened;
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('core-only');
    await expect(page.getByRole('link', { name: /core-only.*this browser/ })).toBeVisible();
    const world = `/__mock/worlds/${page.url().split('/').at(-1)}`;

    await test.step('the clock moves by the step chosen', async () => {
      const { now } = await (await request.get(world)).json();
      await button('+1 min').click();
      const moved = new Date(now + 60_000).toISOString();
      await expect(region('Clock').getByRole('time')).toHaveAttribute('datetime', moved);
    });

    await test.step('a pushed message reaches the console', async () => {
      await expect(region('Live channel')).toContainText('1 socket connected');
      await button('Push a message').click();
      await button('Push').click();
      await expect(page.getByText('Sent to 1 socket.')).toBeVisible();
      await button('Refuse sockets').click();
      await expect(region('Live channel')).toContainText('0 sockets connected');
      await button('Accept sockets').click();
    });

    await test.step('a wrong rule is explained, and a right one takes effect', async () => {
      await button('Add a rule').click();
      const dialog = page.getByRole('dialog', { name: 'Add a rule' });
      await dialog.getByLabel('Operation').fill('getLandingPag');
      await dialog.getByLabel('Status', { exact: true }).fill('503');
      await button('Add rule').click();
      await expect(dialog.getByRole('alert')).toContainText('"getLandingPage"');
      await dialog.getByLabel('Operation').fill('getLandingPage');
      await button('Add rule').click();
      await expect(region('Rules').getByRole('row', { name: /Answer 503/ })).toBeVisible();
      await consoleTab.close();
      expect((await asBrowser('/ui/uic/v3/setting/landingPage')).status()).toBe(503);
      await button('Remove rule-1').click();
      await expect(region('Rules')).toContainText('Every call gets its real answer');
    });

    await test.step('the journal shows bodies, trace ids and violations', async () => {
      await asBrowser('/ui/uic/v3/setting/language', { method: 'POST', data: { lang: 'xx' } });
      await page.getByRole('checkbox', { name: /Only unmatched calls and violations/ }).check();
      await region('Journal')
        .getByRole('row', { name: /saveLanguage.*1 violation/ })
        .click();
      const call = page.getByRole('dialog', { name: 'Call' });
      await expect(call).toContainText('trace-of-the-test');
      await expect(call).toContainText('"lang": "xx"');
      await expect(call).toContainText('The request breaks the contract: body.lang must be one of');
      await expectAccessible(page);
    });

    await test.step('a reset empties the journal, and a deleted world is gone', async () => {
      await button('Reset').click();
      await expect(region('Journal')).toContainText('No calls yet');
      await button('Delete').click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Scenarios');
      expect((await request.get(world)).status()).toBe(404);
    });

    await test.step('the world of a persona from the sign-in page opens too', async () => {
      await page.request.post('/saml/ssoLogin', { form: { persona: 'provider' } });
      await page.getByRole('link', { name: /persona-provider/ }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('provider');
    });

    await test.step('the API page needs no other host, and its calls work', async () => {
      const hosts = new Set();
      page.on('request', (sent) => hosts.add(new URL(sent.url()).host));
      await page.getByRole('link', { name: 'API reference' }).click();
      await page.getByRole('heading', { name: 'Parapet platform API' }).waitFor();
      await page.getByText('Read the menu', { exact: true }).click();
      const answer = page.waitForResponse('**/ui/uic/v3/menu');
      await button('Execute').click();
      expect((await answer).status()).toBe(200);
      expect([...hosts]).toEqual([new URL(page.url()).host]);
    });
  },
);
