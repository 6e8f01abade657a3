import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

export const searchBox = (page) => page.getByRole('combobox', { name: 'Search', exact: true });

/** Pastes into the search bar through the real clipboard. */
export async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await searchBox(page).press('ControlOrMeta+v');
}

export async function dropFile(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Firefox ESR tells the driver of no download that a page makes itself, but it saves the file. */
async function savedIn(folder, button) {
  mkdirSync(folder, { recursive: true });
  const before = readdirSync(folder);
  const text = () =>
    readdirSync(folder)
      .filter((name) => !before.includes(name) && !name.endsWith('.part'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('');
  await button.click();
  await expect.poll(text).not.toBe('');
  return text();
}

/** The text of the file that a button saves. */
export async function saved(button) {
  const { downloadsPath } = test.info().project.use.launchOptions;
  if (downloadsPath) return savedIn(downloadsPath, button);
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}
