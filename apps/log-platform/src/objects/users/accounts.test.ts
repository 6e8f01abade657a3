import { expect, test } from 'vitest';
import { HostNames } from '../../hosts/host-names';
import { identifyAccounts } from './accounts';

const hosts = new HostNames(['pc7.corp.example', 'pc8.corp.example']);
const [ONE, OTHER] = ['S-1-5-21-1-1-1-1104', 'S-1-5-21-2-2-2-1104'];

test.each([
  [
    'case and form',
    [['Ana', 'CORP'], ['ana', 'corp.example'], ['ANA@Corp.Example']],
    ['corp\\ana'],
  ],
  [
    'a shared SID',
    [
      ['ana', 'HQ', ONE],
      ['ana', 'corp.example', ONE],
    ],
    ['hq\\ana'],
  ],
  [
    'different SIDs',
    [
      ['ana', 'CORP', ONE],
      ['ana', 'corp.example', OTHER],
    ],
    ['corp\\ana', 'corp.example\\ana'],
  ],
  [
    'two domains that start alike',
    [
      ['ana', 'CORP'],
      ['ana', 'corp.example'],
      ['ana', 'corp.test'],
    ],
    ['corp\\ana', 'corp.example\\ana', 'corp.test\\ana'],
  ],
  ['no domain, and one account', [['ana', 'CORP'], ['ana']], ['corp\\ana']],
  [
    'no domain, and two accounts',
    [['ana', 'CORP'], ['ana', 'LAB'], ['ana']],
    ['corp\\ana', 'lab\\ana', 'pc7.corp.example\\ana'],
  ],
  [
    'a local account of another host',
    [
      ['ana', 'PC7'],
      ['ana', '.'],
      ['ana', 'PC8'],
    ],
    ['pc7.corp.example\\ana', 'pc8.corp.example\\ana'],
  ],
  [
    'a built-in account',
    [
      ['SYSTEM', 'NT AUTHORITY'],
      ['SYSTEM', 'NT-AUTORITÄT'],
      ['system', 'AUTORITE NT'],
    ],
    ['pc7.corp.example\\system'],
  ],
])('%s', (_, written, ids) => {
  const spellings = written.map(([name, domain, sid]) => ({ name, domain, sid, host: 'pc7' }));
  for (const order of [spellings, spellings.toReversed()]) {
    expect(
      identifyAccounts(order, hosts)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ids.toSorted());
  }
});
