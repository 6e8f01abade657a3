import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk, launch, ruleText } from '../../../cli/test/log-desk';

test('a workspace remembers its rules, and runs changed ones over what it holds', async () => {
  const at = desk();
  const log = at.log('a.evtx', [launch(0), launch(1, { Image: 'C:\\other.exe' }), launch(300)]);
  const server = await at.open(log, ...at.ruleFlags);
  const list = async () =>
    (await server.get('alerts?sort=lastSeen&order=asc')).items.map(({ name, score }) => [
      name,
      score,
    ]);
  const [worked] = (await server.get('alerts?sort=lastSeen')).items;
  await server.call('POST', `alerts/${worked.id}/notes`, { text: 'Asked Ana.' });

  at.write('rules/probe.yml', ruleText({ image: 'other', level: 'critical' }));
  at.write('rules/tag.yml', ruleText({ name: 'tag', image: 'other', level: 'informational' }));
  expect(at.import(log)).toMatchObject({ events: 0, alerts: 2, rules: { loaded: 2 } });
  expect(await list()).toEqual([
    ['Ran probe', 95],
    ['Ran probe', 80],
  ]);
  expect(await server.get(`alerts/${worked.id}`)).toMatchObject({
    rule: { retired: true, level: 'high' },
    timeline: [{ matched: [{ name: 'Image', value: 'C:\\Tools\\probe.exe' }] }],
    notes: [{ text: 'Asked Ana.' }],
  });
  const [critical] = (await server.get('alerts')).items;
  const { timeline } = await server.get(`alerts/${critical.id}`);
  const { matches } = await server.get(`events/${timeline[0].eventId}`);
  expect(matches.map(({ rule, alertId }) => [rule.title, alertId])).toEqual([
    ['Ran probe', critical.id],
    ['Ran tag', undefined],
  ]);

  rmSync(at.rules, { recursive: true });
  const without = at.import(at.log('b.evtx', [launch(900, { Image: 'C:\\other.exe' })]));
  expect(without).toMatchObject({ alerts: 3, rules: { loaded: 2, kept: [{ path: at.rules }] } });
  expect(at.import('--forget-rules')).toMatchObject({ alerts: 1, rules: { loaded: 0 } });
});
