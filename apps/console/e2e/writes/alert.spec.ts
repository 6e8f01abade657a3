import { press } from '../faults/steps';
import { signInAsBefore } from '../support/live';
import { pick } from '../support/select';
import { expect, test } from '../support/test';
import { COLLEAGUE, holdWrites, signInAs } from './support';

const PAGE = '/workbench/WB-9002';
const ALERT = '/ui/ext/v1/alerts/WB-9002';
const SLOW = { tag: '@slow' };

const noteOf = (page) => page.getByRole('textbox', { name: 'New note' });
const ownerOf = (page) => page.getByRole('combobox', { name: 'Owner' });
const notesSaying = async (world, words) =>
  (await world.call('GET', ALERT)).notes.filter(({ text }) => text === words);

async function colleagueSets(world, change) {
  const { version } = await world.call('GET', ALERT);
  await world.call('PATCH', ALERT, { version, ...change });
}

test('a note whose answer was lost outlives a reload, and is saved once', async ({
  page,
  world,
}) => {
  await world.addRule({ operation: 'addAlertNote', fault: 'lost', times: 1 });
  await world.open(PAGE);
  await noteOf(page).fill('Reset it.');
  await press(page, 'Add note');
  await expect(page.getByText('This may not have been saved')).toBeVisible();
  await page.reload();
  await expect(noteOf(page)).toHaveValue('Reset it.');
  await expect(page.getByText('the save was not confirmed')).toBeVisible();
  await press(page, 'Add note');
  await expect(noteOf(page)).toHaveValue('');
  expect(await notesSaying(world, 'Reset it.')).toHaveLength(1);

  // The same words again are a new note.
  await noteOf(page).fill('Reset it.');
  await press(page, 'Add note');
  await expect.poll(() => notesSaying(world, 'Reset it.')).toHaveLength(2);
});

test('an owner is chosen over the alert as it was when the list opened', async ({
  page,
  world,
}) => {
  await world.open(PAGE);
  await ownerOf(page).click();
  await expect(page.getByRole('option', { name: 'Priya Raman' })).toBeVisible();
  await colleagueSets(world, { ownerId: 'analyst-yuki' });
  await expect(ownerOf(page)).toHaveValue(/^Yuki/);
  await page.getByRole('option', { name: 'Priya Raman' }).click();
  await expect(page.getByText('Someone else changed this alert first')).toBeVisible();
  expect((await world.call('GET', ALERT)).owner.id).toBe('analyst-yuki');
  await press(page, 'Apply my change anyway');
  await expect.poll(async () => (await world.call('GET', ALERT)).owner.id).toBe('analyst-priya');
});

test('a conflict is told after Back, and stays until it is read', SLOW, async ({ page, world }) => {
  const letThrough = await holdWrites(page, ALERT);
  await world.open('/workbench');
  await page.getByRole('link', { name: 'Lateral movement over SMB' }).click();
  await pick(page, 'Status', 'Closed');
  await colleagueSets(world, { ownerId: 'analyst-yuki' });
  await page.goBack();
  await expect(ownerOf(page)).toBeHidden();
  letThrough();
  const told = page.getByRole('alert').filter({ hasText: 'WB-9002 Lateral movement over SMB' });
  await expect(told).toContainText('was not savedSomeone else changed it first');
  await world.advance(20_000);
  await expect(told).toBeVisible();
});

test('keys on the Owner field save nothing until one is chosen', SLOW, async ({ page, world }) => {
  await world.open(PAGE);
  await ownerOf(page).focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Escape', 'Tab']) {
    await page.keyboard.press(key);
  }
  await ownerOf(page).focus();
  for (const key of ['ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await expect.poll(async () => (await world.call('GET', ALERT)).owner).toBeTruthy();
  expect(await world.calls('updateAlert')).toHaveLength(1);
});

test('a retried change is not mistaken for a conflict', SLOW, async ({ page, world }) => {
  await world.addRule({ operation: 'updateAlert', fault: 'lost', times: 1 });
  await world.open(PAGE);
  await pick(page, 'Status', 'Closed');
  await press(page, 'Retry');
  await expect.poll(async () => (await world.calls('updateAlert')).at(1)?.status).toBe(200);
});

test('a typed note waits for its own author only', SLOW, async ({ page, world }) => {
  await world.open(PAGE);
  await noteOf(page).fill('Half a thought');
  await signInAs(page, world, COLLEAGUE, PAGE);
  await expect(noteOf(page)).toHaveValue('');
  await signInAs(page, world, 'default', PAGE);
  await expect(noteOf(page)).toHaveValue('Half a thought');
  await press(page, 'Discard changes');
  await page.reload();
  await expect(noteOf(page)).toHaveValue('');
});

test('a note saved while its author was away leaves their field', SLOW, async ({ page, world }) => {
  const letThrough = await holdWrites(page, `${ALERT}/notes`);
  await world.open(PAGE);
  await noteOf(page).fill('On its way');
  await press(page, 'Add note');
  await page.getByRole('link', { name: 'All alerts' }).click();
  await expect(noteOf(page)).toBeHidden();
  await page.goBack();
  await expect(noteOf(page)).toHaveValue('On its way');
  letThrough();
  await expect(noteOf(page)).toHaveValue('');
});

test('a note that meets a 401 is there after signing in again', SLOW, async ({ page, world }) => {
  await world.addRule({ operation: 'addAlertNote', status: 401, times: 1 });
  await world.open(PAGE);
  await noteOf(page).fill('Reset it.');
  await press(page, 'Add note');
  await signInAsBefore(page);
  await expect(noteOf(page)).toHaveValue('Reset it.');
});

test.describe(() => {
  test.use({ scenario: 'provider' });

  test("a typed note stays with its customer's alert", SLOW, async ({ page, world }) => {
    const { customers } = await world.call('GET', '/ui/uic/v3/auth');
    const [first, second] = customers.map(({ id }) => `${PAGE}?customer=${id}`);
    await world.open(first);
    await noteOf(page).fill('Only for the first');
    await page.goto(second);
    await expect(noteOf(page)).toHaveValue('');
    await page.goto(first);
    await expect(noteOf(page)).toHaveValue('Only for the first');
  });
});

test('a half-typed note outlives a note sent from another tab', SLOW, async ({ page, world }) => {
  await world.open(PAGE);
  await noteOf(page).fill('A long analysis');
  const other = await page.context().newPage();
  await other.goto(PAGE);
  await noteOf(other).fill('Called the user.');
  await press(other, 'Add note');
  await expect(noteOf(other)).toHaveValue('');
  await expect(page.getByText('Called the user.')).toBeVisible();
  await page.reload();
  await expect(noteOf(page)).toHaveValue('A long analysis');
});
