import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();

const tag = (labelName, ...values) => ({
  labelName,
  tagValues: values.map((value) => ({ value })),
});
const setTags = async (world, { id }, ...tags) =>
  (await world.ok('setAssetTags', { path: { id }, body: { tags } })).tags;

test('tags that differ only in case are one, in the spelling that the company has', async () => {
  const world = await platform.world();
  const [one, other] = await world.objects('host', 2);
  expect(await setTags(world, one, tag('site', 'BERLIN', 'berlin'), tag('SITE', 'Köln'))).toEqual([
    tag('Site', 'Berlin', 'Köln'),
  ]);
  expect(await setTags(world, other, tag('Site', 'KO\u0308LN'))).toEqual([tag('Site', 'Köln')]);

  const query = { tagLabel: 'SITE', tagValue: 'köln' };
  expect((await world.ok('listEndpoints', { query })).total).toBe(2);
  expect((await world.ok('listTagValues', { query: { keyword: 'köln' } })).items).toEqual([
    { label: 'Site', value: 'Köln', hostCount: 2 },
  ]);
  await world.ok('removeTagValue', { query: { label: 'site', value: 'KÖLN' } });
  expect((await world.ok('listEndpoints', { query })).total).toBe(0);
});

test('a tag that one host alone carries can have its case corrected', async () => {
  const world = await platform.world();
  const host = await world.object('host');
  await setTags(world, host, tag('owner', 'ana'));
  expect(await setTags(world, host, tag('Owner', 'Ana'))).toEqual([tag('Owner', 'Ana')]);
});

test('the inventory lists tags and finds hosts by them, for those who may see tags', async () => {
  const query = { keyword: 'compliance: sox', limit: 1 };
  const world = await platform.world();
  const [row] = (await world.ok('listEndpoints', { query })).items;
  expect(row.tags).toContainEqual({ label: 'Compliance', value: 'SOX' });

  const barred = await platform.world({ account: { rights: { asd: { view: 0 } } } });
  expect((await barred.ok('listEndpoints', { query })).total).toBe(0);
  expect((await barred.ok('listEndpoints')).items[0].tags).toBeUndefined();
});

test('a changed network group keeps its id, and its hosts follow its ranges', async () => {
  const world = await platform.world();
  const save = (body) => world.call('saveNetworkGroup', { path: { id: 'ng-2' }, body });
  await save({ name: ' OFFICES ', ranges: ['10.20.4.112', '10.20.4.112/32'] });
  const { items } = await world.ok('listNetworkGroups');
  expect(items[1]).toMatchObject({
    id: 'ng-2',
    name: 'OFFICES',
    ranges: ['10.20.4.112/32'],
    hostCount: 1,
  });

  expect((await save({ name: 'data centre', ranges: ['10.0.0.0/8'] })).status).toBe(400);
  expect((await save({ name: 'Other', ranges: ['10.0.0.0/8', 'lab'] })).status).toBe(400);
  expect((await world.ok('listNetworkGroups')).items).toEqual(items);
  expect((await (await platform.world()).ok('listNetworkGroups')).items[1].name).toBe('Offices');
});
