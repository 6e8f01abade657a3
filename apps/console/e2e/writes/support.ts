export const COLLEAGUE = 'm.keller@corp.example';

const isWrite = (route) => route.request().method() !== 'GET';

/** Keeps writes to this path from the platform, until the function that it gives is called. */
export async function holdWrites(page, path) {
  let letThrough;
  const released = new Promise((resolve) => (letThrough = resolve));
  await page.route(`**${path}`, async (route) => {
    if (isWrite(route)) await released;
    await route.fallback();
  });
  return letThrough;
}

/** Two clicks on one spot, with the first one's answer in between. */
export async function doubleClickSlowly(page, button, afterFirst) {
  await button.click();
  await afterFirst();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

export async function signInAs(page, world, person, next) {
  await page.goto(`/__mock/worlds/${world.id}/sign-in?${new URLSearchParams({ person, next })}`);
}
