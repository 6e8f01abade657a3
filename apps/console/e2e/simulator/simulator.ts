import { expectSockets } from '../support/live';
import { pick } from '../support/select';
import { expect } from '../support/test';

export const COMMON_ERROR = 'Something went wrong. Try again';

const toastsOfPage = new WeakMap();

/** Toasts leave after five seconds, which a busy machine can miss, so each is noted as it appears. */
async function watchToasts(page) {
  if (toastsOfPage.has(page)) return toastsOfPage.get(page);
  const toasts = [];
  toastsOfPage.set(page, toasts);
  await page.exposeFunction('noteToast', (text) => toasts.push(text));
  await page.addInitScript(() => {
    const seen = new WeakSet();
    new MutationObserver(() => {
      for (const message of document.querySelectorAll('[role=status], [role=alert]')) {
        if (seen.has(message) || message.closest('[role=dialog], main')) continue;
        seen.add(message);
        window.noteToast(message.textContent);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return toasts;
}

/** Opens the simulator over Workbench, and gives the parts that every journey uses. */
export async function openSimulator({ page, world }, slide, pageNumber?) {
  const toasts = await watchToasts(page);
  await world.open(
    `/workbench?simulator=${slide}${pageNumber ? `&simulator.page=${pageNumber}` : ''}`,
  );
  const dialog = page
    .getByRole('dialog')
    .filter({ has: page.getByRole('tablist', { name: 'Simulations' }) });
  await expect(dialog).toBeVisible();
  await expectSockets(world, 1);

  return {
    dialog,
    run: dialog.getByRole('button', { name: 'Run simulation' }),
    runs: dialog.getByRole('list', { name: 'Recent runs' }).getByRole('listitem'),
    field: (name) => dialog.getByRole('textbox', { name, exact: true }),
    choose: (name, label) => pick(dialog, name, label),
    /** Waits for a toast with all these texts that no earlier call has claimed. */
    async expectToast(...texts) {
      const matches = (toast) => texts.every((text) => toast.includes(text));
      await expect.poll(() => toasts.find(matches) ?? toasts).toEqual(expect.any(String));
      toasts.splice(toasts.findIndex(matches), 1);
    },
  };
}
