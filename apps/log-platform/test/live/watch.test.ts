import { hash } from 'node:crypto';
import { appendFileSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { desk } from '../../../cli/test/log-desk';
import { eventCount, eventually, line, lines, sourcesOf } from './support';

test('a watched folder is followed as files grow, are renamed and appear', async () => {
  const at = desk();
  const [start, end] = [line(2).slice(0, 40), line(2).slice(40)];
  const log = at.write('logs/app.log', line(0) + line(1) + start);
  const server = await at.open(dirname(log), '--watch', ...at.ruleFlags);
  await eventually(() => eventCount(server)).toBe(2);

  appendFileSync(log, end + line(1));
  renameSync(log, `${log}.1`);
  at.write('logs/app.log', lines(3, 5));
  at.write('logs/new/visits.csv', 'time,user\n2024-05-06T08:00:00Z,ana\n');
  await eventually(() => eventCount(server)).toBe(7);
  const sha256 = hash('sha256', readFileSync(`${log}.1`));
  await eventually(() => sourcesOf(server)).toMatchObject([
    { path: log, events: 2 },
    { path: `${log}.1`, status: 'read', events: 4, duplicates: 0, sha256 },
    { format: 'csv', events: 1 },
  ]);
  expect(at.import(dirname(log))).toMatchObject({ events: 0, duplicates: 7 });
});
