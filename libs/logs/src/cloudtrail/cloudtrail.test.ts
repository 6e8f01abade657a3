import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderOf, read, readPaths, upTo } from '../../test/support';
import { commonFields, contentOf, describeEvent, identityOf } from '../products';

const call = (number, padding = '') => ({
  eventVersion: '1.09',
  userIdentity: { type: 'IAMUser', userName: 'ana', accountId: '111122223333' },
  ...{ eventTime: '2024-03-05T10:20:30Z', eventSource: 'iam.amazonaws.com' },
  ...{ eventName: 'CreateAccessKey', sourceIPAddress: '198.51.100.7', errorCode: 'AccessDenied' },
  requestParameters: { userName: 'backup', tags: [{ key: 'a' }, { key: `b${padding}` }] },
  responseElements: null,
  eventID: `id-${number}`,
});
const CALLS = [call(1), call(2)];
const found = (Events) => ({ Events, NextToken: 'abc' });
const lookedUp = CALLS.map((each) => ({
  EventId: each.eventID,
  EventTime: '2024-03-05T11:20:30+01:00',
  CloudTrailEvent: JSON.stringify(each),
}));

test('a call has its caller, its target and its result', async () => {
  const [event] = (await read(JSON.stringify(call(1)))).events;
  expect(describeEvent(event)).toBe(
    'ana called CreateAccessKey for backup from 198.51.100.7 and failed: AccessDenied',
  );
  expect(commonFields(event)).toMatchObject({
    'event.category': 'iam',
    'event.outcome': 'failure',
  });
  expect(event.fields['requestParameters.tags.key']).toEqual(['a', 'b']);
  expect(identityOf(event)).toBe('id-1');
});

test.each([
  ['Records', JSON.stringify({ Records: CALLS })],
  ['Records, indented', JSON.stringify({ Records: CALLS }, null, 2)],
  ['files that were joined', CALLS.map((each) => JSON.stringify({ Records: [each] })).join('\n')],
  ['files joined on one line', CALLS.map((each) => JSON.stringify({ Records: [each] })).join('')],
  ['an array', JSON.stringify(CALLS)],
  ['lookup-events', JSON.stringify(found(lookedUp), null, 4)],
])('%s gives the same events', async (_, text) => {
  const { events, problems } = await read(text);
  const plain = await read(CALLS.map((each) => JSON.stringify(each)).join('\n'));
  expect([events.map(contentOf), problems]).toEqual([plain.events.map(contentOf), []]);
});

test("a bucket's long files are read whole, and its digests are said to be skipped", async () => {
  const Records = upTo(3000).map((number) => call(number, 'x'.repeat(1500)));
  const digest = { awsAccountId: '1', digestStartTime: '2024-03-05T10:00:00Z', logFiles: [] };
  const folder = folderOf({
    'a.json.gz': gzipSync(JSON.stringify({ Records })),
    'b.json.gz': gzipSync(JSON.stringify(digest)),
  });
  const [log, skipped] = await readPaths([folder]);
  expect([log.events.length, log.problems]).toEqual([3000, []]);
  expect(skipped).toMatchObject({ format: undefined, problem: expect.stringContaining('digest') });
  expect(skipped.unreadable).toBeFalsy();
});

test('a name that AWS hid is no user', async () => {
  const userIdentity = { type: 'IAMUser', userName: 'HIDDEN_DUE_TO_SECURITY_REASONS' };
  const [event] = (await read(JSON.stringify({ ...call(1), userIdentity }))).events;
  expect(commonFields(event)).not.toHaveProperty(['user.name']);
});
