import { expectAccessible } from './support/accessibility';
import { openLive, pushGathered } from './support/live';
import { pick } from './support/select';
import { expect, test } from './support/test';

const ALERT = '/ui/ext/v1/alerts/WB-9002';
const IMPORT_NEWS = { type: 'relay', event: { app: 'sources', type: 'import' } };

test('an alert names its rule, pages its events, and hands over the first with their files', async ({
  page,
  world,
}) => {
  await world.open('/workbench');
  const rows = page.getByRole('table', { name: 'Alerts' }).getByRole('row');
  await expect(rows.nth(1)).toContainText('92 Critical');
  await page.getByRole('combobox', { name: 'Filter alerts' }).fill('rule:*brute*');
  await page.keyboard.press('Enter');
  await expect(rows.nth(1).getByRole('cell', { name: '214', exact: true })).toBeVisible();
  await rows.nth(1).getByRole('link', { name: 'RDP brute force' }).click();

  const rule = page.getByRole('region', { name: 'Rule', exact: true });
  await expect(rule).toContainText(/Corp Detection Engineering.*saved password.*handbook/);
  await expect(rule.getByRole('link')).toHaveText([
    'Open the rule',
    /^https:\/\/wiki\.corp\.example/,
  ]);
  const lines = page.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
  await expect(lines).toHaveCount(100);
  await page.getByRole('button', { name: 'Go to the last events' }).click();
  await page.reload();
  await expect(lines).toHaveCount(14);
  await expect(page.getByText('201–214 of 214')).toBeVisible();

  await page.getByRole('button', { name: 'Handover' }).click();
  const note = page.getByRole('group', { name: 'Note' });
  await expect(note).toContainText('Rule author: Corp Detection Engineering');
  await expect(note).toContainText('only the first 20 of 214 events');
  await expect(note).toContainText(/events\.json\.gz` · Record \d+ · SHA-256 [\da-f]{64}/);
});

test.describe(() => {
  test.use({ scenario: 'alert-evidence-removed' });

  test('an alert says what it lacks', async ({ page, world }) => {
    await world.open('/workbench/WB-9002');
    await expect(page.getByText("12 of this alert's events are missing")).toBeVisible();
    await expect(page.getByText('Drawn from only some')).toBeVisible();
    const { items } = await world.call('GET', '/ui/ext/v1/alerts?keyword=unsigned');
    await page.goto(`/workbench/${items[0].id}`);
    await expect(page.getByRole('region', { name: 'Rule', exact: true })).toContainText(
      'no longer loaded',
    );
  });
});

test.describe(() => {
  test.use({ scenario: 'alert-gains-matches' });

  test('closing covers only the matches that were on screen', async ({ page, world }) => {
    await world.open('/workbench/WB-9002');
    await pick(page, 'Status', 'Closed');
    await expect(page.getByText('The timeline now has them: 4 matches in all')).toBeVisible();
    expect((await world.call('GET', ALERT)).status).toBe('new');
    await page.getByRole('button', { name: 'Close it with all its matches' }).click();
    await expect.poll(async () => (await world.call('GET', ALERT)).status).toBe('closed');
  });
});

test('an import merges the open alert, and the half-typed note moves with it', async ({
  page,
  world,
}) => {
  await openLive(world, '/workbench/WB-9003');
  const note = page.getByRole('textbox', { name: 'New note' });
  await note.fill('Half a thou');
  const body = await world.call('GET', ALERT);
  await world.addRule({ operation: 'getAlert', when: { path: { id: 'WB-9003' } }, body });
  await pushGathered(page, world, IMPORT_NEWS, () => page.url().endsWith('/workbench/WB-9002'));
  await expect(page.getByText('WB-9003 has been merged into WB-9002')).toBeVisible();
  await page.keyboard.type('ght');
  await page.getByRole('link', { name: 'All alerts' }).click();
  await page.getByRole('link', { name: 'Lateral movement over SMB' }).click();
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect
    .poll(() => world.call('GET', ALERT))
    .toMatchObject({
      notes: [{ text: 'Half a thought' }],
    });
});

test(
  'a graph of 25 objects gives each a row, and each edge its record',
  { tag: '@slow' },
  async ({ page, world }) => {
    const nodes = Array.from({ length: 25 }, (_, index) => {
      const name = `host-${index}.example`;
      return { kind: 'domain', id: name, name };
    });
    const edges = nodes.slice(1).map((_, index) => ({
      source: Math.floor(index / 8),
      target: index + 1,
      label: 'led to',
      eventId: 'WB-9002.0.0',
    }));
    await world.addRule({ operation: 'getAlert', patch: { graph: { nodes, edges } } });
    await world.open('/workbench/WB-9002');
    const graph = page.getByRole('group', { name: 'Objects' });
    await expect(graph.getByRole('listitem')).toHaveCount(25);
    await expect(graph.getByRole('link', { name: 'led to' })).toHaveCount(24);
    await expectAccessible(page);
  },
);

test.describe(() => {
  test.use({ scenario: 'sources-importing' });

  test('the list says that an import is running, also when it is empty', async ({
    page,
    world,
  }) => {
    await world.open('/workbench?keyword=nothing-like-this');
    await expect(page.getByText('more alerts may come')).toBeVisible();
    await expect(page.getByRole('main')).toContainText(/No alerts match.*events from \d+ files/);
  });
});
