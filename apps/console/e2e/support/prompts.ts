import { expect } from '@playwright/test';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const modal = (page) => page.locator('[aria-modal="true"]');

/** One modal is open, with this title and width. */
export async function expectOnlyModal(page, title, width) {
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await expect(modal(page)).toHaveCount(1);
  await expect(modal(page)).toHaveCSS('width', `${width}px`);
}

/** Scrolls the terms until this share of their closing strip is in view, and a frame has shown it. */
export const scrollTermsTo = (page, share) =>
  page.getByRole('region', { name: 'Terms' }).evaluate(async (region, share) => {
    const strip = region.lastElementChild;
    const { top, height } = strip.getBoundingClientRect();
    const bottom = region.getBoundingClientRect().top + region.clientTop + region.clientHeight;
    region.scrollTop += top + height * share - bottom;
    await new Promise((shown) => new IntersectionObserver(shown).observe(strip));
  }, share);
