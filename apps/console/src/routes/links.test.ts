import { expect, test } from 'vitest';
import { links, outsideLinks } from './links';
import { matchRoute } from './table';
import { REDIRECTS } from './table-redirects';

const parse = (link) => new URL(link, 'https://console.example');
const samples = {
  alert: ['WB-1'],
  case: ['CASE-1'],
  device: ['g'],
  asset: ['user', 'u'],
  userPreferences: [{}],
};

test.each(Object.keys(links))('links.%s leads to a route', (name) => {
  const { pathname } = parse(links[name](...(samples[name] ?? [])));
  expect(matchRoute(REDIRECTS[pathname] ?? pathname)).toBeDefined();
});

test.each([
  [links.phraseSearch('x'), '/app/global-search?keyword=x&as=text'],
  [links.globalSearch('x', { from: 1, to: 2 }), '/app/global-search?keyword=x&from=1&to=2'],
  [
    links.asset('user', 'u', 'asset_profile'),
    '/app/asd?assetType=user&assetId=u&tab=asset_profile',
  ],
  [links.mobileInventory({ id: 'd', name: 'p' }), '/app/mobile/inventory?did=d&odd=1&ti=0&dn=p'],
  [links.alert('a/b?c'), '/workbench/a%2Fb%3Fc'],
  [links.userPreferences({ isMigrated: true }), '/app/iam2/users_preference'],
  [links.userPreferences({}), '/app/bc/iam/users_preference'],
  [outsideLinks.signIn('/a', { reauth: true }), '/saml/ssoLogin?_t=2&RelayState=%2Fa&reauth=true'],
  [outsideLinks.info(503, 't'), '/info.html#/?error_code=503&trace=t'],
])('builds %s', (built, expected) => {
  expect(built).toBe(expected);
});

test('a keyword full of URL syntax survives', () => {
  const keyword = 'a/b?x=1&y=5%#z';
  expect(parse(links.globalSearch(keyword)).searchParams.get('keyword')).toBe(keyword);
});
