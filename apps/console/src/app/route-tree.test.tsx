import { pathPattern, ROUTES } from '#routes/table';
import { REDIRECTS } from '#routes/table-redirects';
import { NotConnected } from '#shell/pages/NotConnected';
import { matchRoutes } from 'react-router';
import { expect, test } from 'vitest';
import { builtInPaths as paths } from './built-in-pages';
import { routeTree } from './route-tree';

const leaf = (path) => matchRoutes(routeTree, path).at(-1);
const rowAt = (path) =>
  matchRoutes(routeTree, path).find(({ route }) => route.handle)?.route.handle.row;

test('each row has its path, and what lies below it only if it takes sub-paths', () => {
  for (const row of ROUTES) {
    expect(rowAt(row.path), row.path).toBe(row);
    expect(rowAt(`${row.path}/x/y`) === row, pathPattern(row)).toBe(Boolean(row.subPaths));
  }
});

test('a former address wins, in any case and with a trailing slash', () => {
  for (const path of Object.keys(REDIRECTS)) {
    expect(leaf(`${path.toUpperCase()}/`).route.path).toBe(path);
  }
});

test('every built-in page loads on demand', () => {
  expect(paths).toContain('/workbench');
  expect(paths.filter((path) => !leaf(path).route.lazy)).toEqual([]);
});

test.each(['/app/sase/some/part', '/app/network-security', '/app/network-security/nac/x'])(
  '%s has no built-in page',
  (path) => expect(leaf(path).route.element.type).toBe(NotConnected),
);

test.each([
  ['/workbench/WB-1/graph', { alertId: 'WB-1' }],
  ['/workbench/a%2Fb%3Fc', { alertId: 'a/b?c' }],
  ['/app/sase/device/7', { hostId: '7' }],
])('%s has its parameters', (path, params) => {
  expect(leaf(path).params).toMatchObject(params);
});
