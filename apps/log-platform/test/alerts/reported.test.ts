import { expect, test } from 'vitest';
import { desk } from '../../../cli/test/log-desk';
import { parapet } from '../../../cli/test/parapet';

const alert = (minute, signature_id, severity) =>
  JSON.stringify({
    ...{ timestamp: `2019-03-04T08:0${minute}:00.000000+0000`, event_type: 'alert' },
    ...{ src_ip: '10.0.0.5', dest_ip: '203.0.113.9', dest_port: 443 },
    alert: { signature_id, signature: `Beacon ${signature_id}`, severity },
  });

test("Suricata's alerts become alerts, whatever happens to the rules", async () => {
  const files = desk();
  const eve = files.write('eve.json', [alert(1, 7, 1), alert(2, 7, 1), alert(3, 8, 3)].join('\n'));
  expect(files.import(eve, ...files.ruleFlags)).toMatchObject({ alerts: 2, rules: { loaded: 1 } });

  const server = await files.open('--forget-rules', '--starter-rules');
  const { items } = await server.get('alerts');
  expect(items).toMatchObject([
    {
      name: 'Beacon 7',
      severity: 'high',
      matchCount: 2,
      mainObject: { kind: 'ip', id: '10.0.0.5' },
    },
    { name: 'Beacon 8', severity: 'low', matchCount: 1 },
  ]);
  const found = async (q) => (await server.get(`alerts?q=${q}`)).total;
  expect(await found('ip:10.0.0.5')).toBe(2);
  expect(await found('ip:203.0.113.0/24')).toBe(2);
  expect(await found('ip:10.0.0.6')).toBe(0);
  const { timeline, graph } = await server.get(`alerts/${items[0].id}`);
  expect(timeline[0]).toMatchObject({ log: 'Suricata alert', matched: [{ value: '7' }] });
  expect(graph.nodes.map(({ id }) => id).sort()).toEqual(['10.0.0.5', '203.0.113.9']);

  const { stdout } = parapet('detect', eve, '--min-level', 'high', '--format', 'jsonl');
  expect(stdout.match(/"ruleId":"suricata:1:\d"/g)).toEqual(
    Array(2).fill('"ruleId":"suricata:1:7"'),
  );
});
