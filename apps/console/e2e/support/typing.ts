/** Key by key. In Firefox, Playwright's `fill` sets a value in a way that React does not notice. */
export async function typeInto(field, text) {
  await field.clear();
  await field.pressSequentially(text);
}
