import { press, processTree } from './faults/steps';
import { expectAccessible } from './support/accessibility';
import { drawerLink } from './support/drawer';
import { pick } from './support/select';
import { expect, test } from './support/test';
import { COLLEAGUE } from './writes/support';

const PAGE = '/app/acl/case/CASE-3';
const CASE = '/ui/ext/v1/cases/CASE-3';
const SLOW = { tag: '@slow' };

const card = (page, name) => page.getByRole('region', { name, exact: true });
const linesOf = (page) => page.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
const conclusionOf = (page) => page.getByRole('textbox', { name: /^What happened, how far/ });

async function pin(page, button, comment) {
  await button.click();
  await expect(page.getByRole('radio', { name: /^Stolen session/ })).toBeChecked();
  await page.getByRole('textbox', { name: 'Comment' }).fill(comment);
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog', { name: 'Pin to a case' })).toBeHidden();
}

test('two people who write the conclusion at once keep both texts', async ({ page, world }) => {
  const colleague = await world.signIn(COLLEAGUE);
  const params = { path: { id: 'CASE-3' } };
  await world.open(PAGE);
  await press(page, 'Write the conclusion');
  await expect(conclusionOf(page)).toBeFocused();
  await conclusionOf(page).fill('The session was stolen.');
  await colleague.client.PUT('/ui/ext/v1/cases/{id}/conclusion', {
    params,
    body: { text: 'No data left.', version: '0' },
  });
  await colleague.client.POST('/ui/ext/v1/cases/{id}/tasks', {
    params,
    body: { title: 'Tell the owner' },
  });
  await expect(page.getByRole('checkbox', { name: 'Tell the owner' })).toBeVisible();
  await expect(card(page, 'Conclusion')).toContainText('both texts are kept');

  await page.reload();
  await expect(conclusionOf(page)).toHaveValue('The session was stolen.');
  await press(page, 'Save');
  await press(page, 'Combine the texts');
  await expect(conclusionOf(page)).toHaveValue('No data left.\n\nThe session was stolen.');
  await press(page, 'Save');
  await expect(page.getByRole('button', { name: '2 earlier texts' })).toBeVisible();
});

test('an alert begins a case, whose timeline takes an entry and opens records', async ({
  page,
  world,
}) => {
  await world.open('/workbench/WB-9001');
  await press(page, 'Add to a case');
  await expect(page.getByRole('textbox', { name: /^Name/ })).toHaveValue(/^Credential dumping/);
  await press(page, 'Add');
  await card(page, 'Cases')
    .getByRole('link', { name: /^Credential dumping/ })
    .click();
  await expect(page.locator('a[aria-current=page]')).toHaveText('Cases');

  await press(page, 'Add an entry');
  await page.getByLabel('When').fill('3/4/2019 14:05');
  await page.getByLabel('What happened').fill('<b>She</b> called.');
  await press(page, 'Save');
  await expect(page.getByText('Day and month could be either way round')).toBeVisible();
  await page.getByLabel('When').fill('March 4, 2019 2:05 PM +01:00');
  await press(page, 'Save');
  await expect(linesOf(page).first()).toContainText(
    /4 Mar 2019.*13:05:00<b>She<\/b> called\.Statement/,
  );
  await linesOf(page).getByRole('link', { name: 'Open record' }).first().click();
  await expect(
    page.getByRole('dialog').getByRole('button', { name: 'Pin to a case' }),
  ).toBeVisible();
});

test(
  'an event is pinned from wherever it shows, and an object from its drawer',
  SLOW,
  async ({ page, world, drawer }) => {
    const button = (scope) => scope.getByRole('button', { name: 'Pin to a case' }).last();
    await world.open('/app/threat-hunting?q=rclone');
    await pin(page, button(page), 'From a hunt');
    await world.open(await processTree(world));
    await pin(page, button(page), 'From the tree');
    await world.open('/workbench/WB-9002');
    await pin(page, button(page), 'From an alert');
    await world.open('/users/about?event=WB-9001.4.0');
    await pin(page, button(page), 'From the record');
    await expect(page.getByRole('dialog').getByRole('link', { name: 'CASE-3' })).toBeVisible();
    await world.open(drawerLink(await world.object('host', 'fin-lt-0412')));
    await drawer.getByRole('tab', { name: 'Activity' }).click();
    await pin(page, button(drawer), 'From a drawer');
    await press(page, 'Add to a case');
    await page.getByRole('checkbox', { name: 'Indicator of compromise' }).check();
    await expectAccessible(page);
    await press(page, 'Add');
    await expect(page.getByText('Added to CASE-3')).toBeVisible();

    await world.open(`${PAGE}?cited=pin`);
    await expect(linesOf(page).getByText(/^From (a|an|the) /)).toHaveCount(5);
    await page.getByRole('tab', { name: 'Objects' }).click();
    await expect(page.getByRole('list', { name: 'Objects' })).toContainText(
      /fin-lt-0412HostIndicator/,
    );
  },
);

test(
  'a new case whose answers are lost is opened once, with one pin',
  SLOW,
  async ({ page, world }) => {
    await world.addRule({ operation: 'createCase', fault: 'lost', times: 1 });
    await world.addRule({ operation: 'pinCaseEvent', fault: 'lost', times: 1 });
    await world.open('/users/about?event=WB-9001.4.0');
    await press(page, 'Pin to a case');
    await page.getByRole('radio', { name: 'New case' }).check();
    await page.getByRole('textbox', { name: /^Name/ }).fill('Macro');
    for (const operation of ['createCase', 'pinCaseEvent']) {
      await press(page, 'Pin');
      await expect.poll(async () => (await world.calls(operation)).length).toBe(1);
      await expect(page.getByText('This may not have been saved')).toBeVisible();
    }
    await press(page, 'Pin');
    await expect(page.getByText('Pinned to CASE-4')).toBeVisible();
    expect((await world.call('GET', '/ui/ext/v1/cases')).total).toBe(4);
    expect((await world.call('GET', '/ui/ext/v1/cases/CASE-4')).pinCount).toBe(1);
  },
);

test(
  "a task's edit merges with a colleague's, and an owner chosen meanwhile is asked about",
  SLOW,
  async ({ page, world }) => {
    const { id } = (await world.call('GET', CASE)).tasks[2];
    await world.open(PAGE);
    await press(page, /^Edit Block/);
    await page.getByRole('textbox', { name: /^Task/ }).fill('Block the page everywhere');
    await page.getByLabel('Due').fill('2099-03-04 14:05');
    await world.call('PATCH', `${CASE}/tasks/${id}`, { ownerId: 'analyst-yuki' });
    await press(page, 'Save');
    await expect(card(page, 'Tasks')).toContainText(
      'Block the page everywhereYuki Hayashi · due 4 Mar',
    );

    await page.getByRole('combobox', { name: 'Owner' }).click();
    await world.call('PATCH', CASE, { ownerId: 'analyst-yuki' });
    await page.getByRole('option', { name: 'Priya Raman' }).click();
    await expect(card(page, 'Handling')).toContainText('the owner Yuki Hayashi');
    await press(page, 'Apply mine anyway');
    await expect.poll(async () => (await world.call('GET', CASE)).owner.name).toBe('Priya Raman');
  },
);

test(
  'closing a case names what is undone, and its alerts close with one verdict',
  SLOW,
  async ({ page, world }) => {
    await world.open(`${PAGE}?tab=alerts`);
    await pick(page, 'Status', 'Closed');
    await expect(card(page, 'Handling')).toContainText('2 of its alerts are still open. 2 tasks');
    await press(page, 'Close its 2 open alerts');
    await page.getByRole('radio', { name: 'True positive' }).check();
    await world.call('PATCH', '/ui/ext/v1/alerts/WB-9005', { version: 1, status: 'new' });
    await press(page, 'Close the alerts');
    await expect(page.getByText('1 was left alone')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Alerts' }).getByRole('listitem')).toContainText([
      'True positive',
      'New',
    ]);
  },
);

test('removing a source first names the cases that cite it', SLOW, async ({ page, world }) => {
  const [line] = (await world.call('GET', `${CASE}/timeline?cited=pin`)).items;
  const [{ path }] = (await world.call('GET', `/ui/ext/v1/events/${line.id}`)).origins;
  await world.open(`/admin/sources?keyword=${encodeURIComponent(path)}`);
  await press(page, /^Remove /);
  await expect(
    page.getByRole('dialog').getByRole('link', { name: /^Stolen session/ }),
  ).toBeVisible();
  await press(page, 'Remove');
  await expect(page.getByRole('dialog')).toBeHidden();
  await world.open(`${PAGE}?cited=pin`);
  await expect(linesOf(page)).toContainText(['Source removed']);
});

for (const [scenario, controls] of [
  ['default', true],
  ['read-only', false],
]) {
  test.describe(scenario, () => {
    test.use({ scenario });

    test(
      'each part of a case passes axe, with controls only for those who may edit',
      SLOW,
      async ({ page, world }) => {
        await world.open(PAGE);
        const main = page.getByRole('main');
        for (const [name, text] of [
          ['Timeline', 'Statement'],
          ['Graph', 'What acted on what'],
          ['Alerts', 'WB-9005'],
          ['Objects', 'kworkerd'],
          ['History', 'opened the case'],
        ]) {
          await main.getByRole('tab', { name }).click();
          await expect(main.getByRole('tabpanel')).toContainText(text);
          await expectAccessible(page);
          const writes = main
            .getByRole('button', { name: /^(Add|Edit|Remove|Pin|Write|Close)/ })
            .or(main.getByRole('checkbox'))
            .or(main.getByRole('textbox'));
          expect((await writes.count()) > 0).toBe(controls);
        }
      },
    );
  });
}
