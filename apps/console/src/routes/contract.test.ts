import { contract } from '@parapet/api-contract/operations';
import { expect, test } from 'vitest';
import { outsideLinks } from './links';
import { MENU_ACTIONS, ROUTES } from './table';

test('openapi/menu-ids.yaml lists the menu id of every page and action', () => {
  const pages = ROUTES.flatMap(({ menuKey, path }) => (menuKey ? `${menuKey} ${path}` : []));
  const actions = Object.values(MENU_ACTIONS).map((id) => `${id} action`);
  const listed = contract['x-menu-ids'].map(({ id, path = 'action' }) => `${id} ${path}`);
  expect(listed.sort()).toEqual([...pages, ...actions].sort());
});

test('the console signs in and out where the contract says', () => {
  const { login, logout } = contract['x-sign-in'];
  const address = new URL(outsideLinks.signIn('/', { reauth: true }), 'http://localhost');
  expect(address.pathname).toBe(login.path);
  expect([...address.searchParams.keys()].sort()).toEqual(Object.keys(login.query).sort());
  expect(outsideLinks.signOut()).toBe(logout.path);
});
