import { expectAccessible } from './support/accessibility';
import { clipboard } from './support/drawer';
import { expect, test } from './support/test';

const recordOn = (page) => page.getByRole('dialog', { name: 'Event record' });

test('a line and an edge cite their record, which leads on to its objects', async ({
  page,
  world,
  drawer,
}) => {
  await world.open('/workbench/WB-9002');
  const line = page.getByRole('list', { name: 'Timeline' }).getByRole('listitem').first();
  await expect(line.getByRole('group', { name: 'Matched fields' })).toContainText('ADMIN$');
  await line.getByRole('link', { name: 'Open record' }).click();

  const record = recordOn(page);
  await expect(record).toContainText(/2026-12-25T13:17:00\.\d{7}Z/);
  await expect(record.getByRole('row', { name: /^ShareName/ })).toContainText('Matched');
  await expect(record.getByRole('row', { name: /^AccessList/ })).toHaveText(
    /^AccessList %%4416 Read data/,
  );
  await expect(record.getByRole('list', { name: 'Source files' })).toHaveText(
    /srv-dc01\/Security\.evtx\s*Record \d+\s*SHA-256 [\da-f]{64}/,
  );
  await expect(record.getByRole('list', { name: 'Matched rules' })).toContainText('By Corp');
  await record.getByRole('button', { name: 'Copy the raw record' }).click();
  await expect.poll(() => clipboard(page)).toContain('<EventID>5140</EventID>');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(line.getByRole('link', { name: 'Open record' })).toBeFocused();

  await page.getByRole('group', { name: 'Objects' }).getByRole('link', { name: 'started' }).click();
  await page.reload();
  await expect(record).toContainText('Domain Admins');
  await record.getByRole('link', { name: 'net.exe' }).click();
  await expect(drawer.getByRole('heading', { name: 'net.exe' })).toBeVisible();
  await expect(record).toHaveCount(0);
});

test('a record opens over a drawer on any page, and leads to its alert', async ({
  page,
  world,
  drawer,
}) => {
  await world.open('/dashboard?open=ip:203.0.113.48&event=WB-9002.0.0');
  await expect(recordOn(page)).toContainText('ADMIN$');
  await page.keyboard.press('Escape');
  await expect(recordOn(page)).toHaveCount(0);
  await expect(drawer).toContainText('203.0.113.48');
  await page.goBack();
  await recordOn(page).getByRole('link', { name: 'Lateral movement over SMB' }).click();
  await expect(page).toHaveURL(/\/workbench\/WB-9002$/);

  await page.goto('/workbench?event=gone');
  await expect(recordOn(page)).toContainText('Its source file may have been removed');
});

test('huge, hidden and marked-up values stay text, and are copied untouched', async ({
  page,
  world,
}) => {
  const script = `${'x'.repeat(60_000)}the end`;
  const name = '<img data-injected src=x>\u202egpj.exe';
  const fields = [
    { name: 'ScriptBlockText', value: script },
    { name: '__proto__', value: name },
  ];
  await world.addRule({ operation: 'getEvent', patch: { fields, description: name, raw: name } });
  await world.open('/workbench?event=WB-9002.0.0');

  const record = recordOn(page);
  await expect(record.getByRole('row', { name: /^__proto__/ })).toContainText(
    '<img data-injected src=x>⟨U+202E⟩gpj.exe',
  );
  await expect(record).not.toContainText(/the end|\u202e/);
  await expect(page.locator('[data-injected]')).toHaveCount(0);
  await record.getByRole('button', { name: 'Show all 60,007 characters' }).click();
  await expect(record).toContainText('the end');
  await record.getByRole('button', { name: 'Copy __proto__' }).click();
  await expect.poll(() => clipboard(page)).toBe(name);
});
