import { expect, test } from 'vitest';
import { usePlatform } from '../support/platform';

const platform = usePlatform();

const contact = (body) => ({ body: { name: 'Desk', email: 'desk@corp.example', ...body } });
const group = (body) => ({ body: { name: 'Lab', ranges: ['10.9.0.0/16'], ...body } });

test.each([
  [
    'saveCompanyContact',
    contact({ email: 'a@b..example' }),
    { reason: 'notEmail', field: 'email' },
  ],
  ['saveCompanyContact', contact({ name: ' ' }), { reason: 'required', field: 'name' }],
  ['saveCompanyContact', contact({ name: undefined }), { reason: 'required', field: 'name' }],
  ['addNetworkGroup', group({ ranges: [] }), { reason: 'required', field: 'ranges' }],
  [
    'addNetworkGroup',
    group({ ranges: ['10.0.0.1', '1'.repeat(65)] }),
    { reason: 'tooLong', field: 'ranges[1]', limit: 64 },
  ],
  [
    'addNetworkGroup',
    group({ ranges: Array(101).fill('10.0.0.1') }),
    { reason: 'tooMany', field: 'ranges', limit: 100 },
  ],
  [
    'addNetworkGroup',
    group({ ranges: ['10.0.0.0/33'] }),
    { reason: 'notRange', field: 'ranges', value: '10.0.0.0/33' },
  ],
  [
    'addNetworkGroup',
    group({ name: 'offices' }),
    { reason: 'taken', field: 'name', value: 'offices' },
  ],
])('%s names cause %# as data', async (operation, request, cause) => {
  const world = await platform.world();
  world.expectsProblems = true;
  expect((await world.call(operation, request)).body.error.causes).toEqual([cause]);
});

test.each([
  ['simulation-locked', { reason: 'locked', limit: 60 }],
  ['simulation-in-progress', { reason: 'running' }],
])('%s says why no other run starts', async (scenario, cause) => {
  const world = await platform.world(scenario);
  const { smsUUID, smsIP } = (await world.ok('getNetworkSimulationStatus')).data;
  const { body } = await world.call('triggerNetworkSimulation', { body: { smsUUID, smsIP } });
  expect(body.error.causes).toEqual([cause]);
});
