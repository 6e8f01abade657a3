/** Opens a select inside `scope` and clicks an option, given by its whole label or its position. */
export async function pick(scope, name, option) {
  await scope.getByRole('combobox', { name }).click();
  const list = scope.getByRole('listbox', { name });
  await (
    typeof option === 'number'
      ? list.getByRole('option').nth(option)
      : list.getByRole('option', { name: option, exact: true })
  ).click();
}
