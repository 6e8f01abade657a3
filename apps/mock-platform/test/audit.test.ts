import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();

const lastDetail = async (world) => (await world.ok('listAuditLog')).items[0].detail;
const channels = ['web', 'removable', 'share'];

test.each([
  [
    'updateAlert',
    { path: { id: 'WB-9002' }, body: { version: 1, status: 'closed' } },
    'Status: new → closed',
  ],
  [
    'saveNetworkGroup',
    { path: { id: 'ng-2' }, body: { name: 'Floors', ranges: ['10.30.0.0/16'] } },
    'Name: Offices → Floors · Ranges: added 10.30.0.0/16; removed 10.20.0.0/15',
  ],
  [
    'saveDataPolicy',
    { path: { id: 'dp-1001' }, body: { name: 'Cards', enabled: false, action: 'log', channels } },
    /^Name: .+ → Cards · Policy: on → off · Channels: removed email$/,
  ],
  [
    'saveEmailPolicy',
    {
      path: { id: 'atp-standard' },
      body: {
        name: 'Standard protection',
        enabled: true,
        features: [{ name: 'malware', features: [{ name: 'active_content', status: 'enabled' }] }],
      },
    },
    'active content: disabled → enabled',
  ],
  [
    'saveCompanyContact',
    { body: { name: 'Desk', email: 'desk@corp.example', phone: '555 0100' } },
    /^Name: .+ → Desk · Email: .+ → desk@corp\.example · Phone: none → 555 0100$/,
  ],
  [
    'saveMfaPolicy',
    { body: { required: true, methods: ['app'] } },
    'MFA required: off → on · Methods: removed securityKey',
  ],
  ['saveRiskSettings', { body: { sources: ['host', 'user'] } }, 'Sources: removed cloud'],
  ['saveTimeZone', { body: { timeZone: 'Asia/Tokyo' } }, /^Time zone: \S+ → Asia\/Tokyo$/],
  ['saveLanguage', { body: { lang: 'de' } }, 'Language: none → de'],
  ['saveRiskSettings', { body: { sources: ['user', 'cloud', 'host'] } }, 'Saved unchanged'],
])('the audit log says what %s changed', async (operation, request, detail) => {
  const world = await platform.world();
  await world.ok(operation, request);
  expect(await lastDetail(world)).toEqual(
    typeof detail === 'string' ? detail : expect.stringMatching(detail),
  );
});

test('the audit log names the tags that came and went, and counts those past twenty', async () => {
  const world = await platform.world();
  const path = { id: (await world.object('host')).id };
  const save = (...values) =>
    world.ok('setAssetTags', {
      path,
      body: { tags: [{ labelName: 'Rack', tagValues: values.map((value) => ({ value })) }] },
    });
  await save('A', 'B');
  await save('B', 'C');
  expect(await lastDetail(world)).toBe('Tags: added Rack: C; removed Rack: A');
  await save('B', 'C', ...Array.from({ length: 25 }, (_, index) => String(index)));
  expect(await lastDetail(world)).toMatch(/Rack: 19 and 5 more$/);
});
