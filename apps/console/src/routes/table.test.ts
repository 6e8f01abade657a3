import { expect, test } from 'vitest';
import titles from './locales/routes.en.json';
import { matchRoute, routeOfMenuId, ROUTES } from './table';
import { REDIRECTS } from './table-redirects';

test('the table has 195 distinct paths, and every page has a title', () => {
  const paths = [...ROUTES.map(({ path }) => path), ...Object.keys(REDIRECTS)];
  expect(new Set(paths).size).toBe(195);
  expect(paths).toHaveLength(195);
  expect(ROUTES.filter(({ path, area }) => !titles[path] || !titles.area[area])).toEqual([]);
});

test.each([
  ['/', '/'],
  ['/workbench/WB-1/graph', '/workbench'],
  ['/Dashboard/', '/dashboard'],
  ['/app/saa/simulation/7', '/app/saa/simulation'],
  ['/app/saa/training', '/app/saa'],
  ['/app/mobile/inventory', '/app/mobile/inventory'],
  ['/app/mobile/inventory/7', '/app/mobile'],
  ['/app/service-gateway2/x', '/app/service-gateway2'],
  ['/app/network-security/nac/network_resources/x', '/app/network-security'],
  ['/dashboard/x', undefined],
  ['/workbenches', undefined],
])('%s belongs to %s', (path, expected) => {
  expect(matchRoute(path)?.path).toBe(expected);
});

test('every redirect ends on a page', () => {
  for (const target of Object.values(REDIRECTS)) {
    const [path] = target.split('?');
    expect(matchRoute(path)?.path).toBe(path);
  }
});

test('menu id 8959 guards two routes and leads to the inventory', () => {
  expect(ROUTES.filter(({ menuKey }) => menuKey === 8959)).toHaveLength(2);
  expect(routeOfMenuId(8959)?.path).toBe('/app/server-cloud/container-inventory');
});
