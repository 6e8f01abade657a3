import { drawerLink } from '../support/drawer';

export const ABOUT = '/users/about';

export const HUNT = '/app/threat-hunting';

export const RULE = '/app/dm/rule/download-through-certutil';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

export async function choose(page, menu, name) {
  await page.getByRole('banner').getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name }).click();
}

/** Types into a field and presses a button. Gives the field, whose text must outlive the failure. */
export async function submit(page, label, text, button) {
  const field = page.getByLabel(label).last();
  await field.fill(text);
  await press(page, button);
  return field;
}

export const processTree = async (world) =>
  `${HUNT}/process-tree?process=${(await world.object('process', 'WINWORD.EXE')).id}`;

export const drawerOf = (kind, context?, name?) => async (world) =>
  drawerLink(await world.object(kind, name), context, ABOUT);
