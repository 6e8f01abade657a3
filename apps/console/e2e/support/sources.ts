export const SOURCES = '/admin/sources';

/** Picks files of these names, each holding its own name. */
export async function pickFiles(page, ...names) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import files' }).click();
  const files = names.map((name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(name) }));
  await (await chooser).setFiles(files);
}

/** Drags real files or folders in from outside the browser, and drops them on an element. */
export async function dropPaths(page, target, files) {
  const { x, y } = await target.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const drag = { x: x + 2, y: y + 2, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, ...drag });
  }
}

export const sourceRow = (page, name) =>
  page.getByRole('table', { name: 'Sources' }).getByRole('row', { name });
