import { execFileSync } from 'node:child_process';

export const PASSWORD = 'seven green lanterns';

export const addUser = ({ workspace }, ...args) =>
  execFileSync(
    process.execPath,
    ['dist/cli.js', 'user', 'add', ...args, '--workspace', workspace],
    {
      input: PASSWORD,
    },
  );

export async function enter(page, name, password = PASSWORD) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}
