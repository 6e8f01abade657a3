import { expect, test } from 'vitest';
import { read } from '../../test/support';
import { commonFields, describeEvent } from '../products';

const FLOW = {
  timestamp: '2024-03-05T20:20:30.037299-0600',
  flow_id: 1,
  src_ip: '10.0.0.5',
  dest_ip: '2001:0db8:0000:0000:0000:0000:0000:0007',
  dest_port: 80,
  proto: 'TCP',
};
const eventOf = async (more) => (await read(JSON.stringify({ ...FLOW, ...more }))).events[0];

test('an alert has its instant, its signature and its request', async () => {
  const event = await eventOf({
    event_type: 'alert',
    alert: { signature: 'Odd agent' },
    http: { hostname: 'pay.example', url: '/a' },
  });
  expect(event.time).toBe('2024-03-06T02:20:30.037299Z');
  expect(describeEvent(event)).toBe('Odd agent, from 10.0.0.5 to 2001:db8::7 port 80');
  expect(commonFields(event)).toMatchObject({
    'url.full': 'http://pay.example/a',
    'network.transport': 'tcp',
  });
});

test.each([
  { rrname: 'pay.example', rdata: '203.0.113.5' },
  { rrname: 'pay.example', answers: [{ rdata: 'cdn.example' }, { rdata: '203.0.113.5' }] },
  { queries: [{ rrname: 'pay.example' }], grouped: { A: ['203.0.113.5'] } },
])('each layout of DNS is read: %j', async (dns) => {
  expect(commonFields(await eventOf({ event_type: 'dns', dns }))).toMatchObject({
    'dns.question.name': 'pay.example',
    'dns.resolved_ip': ['203.0.113.5'],
  });
});

test('a long number stays exact, and so do the fields after it', async () => {
  const text = JSON.stringify({ ...FLOW, event_type: 'flow' }).replace(
    '"flow_id":1',
    '"flow_id":9007199254740993',
  );
  expect((await read(text)).events[0].fields).toMatchObject({
    flow_id: '9007199254740993',
    proto: 'TCP',
  });
});
