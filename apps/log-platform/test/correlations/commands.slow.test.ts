import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from '../support/contents';
import { desk, launch, START } from '../../../cli/test/log-desk';
import { parapet } from '../../../cli/test/parapet';

const sshd = (second, message) =>
  `${new Date(START + second * 1000).toISOString()} web1 sshd[7]: ${message} port 4242 ssh2\n`;

const logon = (second, eventId, data) => ({
  ...launch(second / 60, { computer: `pc${second % 3}.corp.example` }),
  eventId,
  provider: 'Microsoft-Windows-Security-Auditing',
  channel: 'Security',
  data: { LogonType: '3', SubStatus: '0xc000006a', IpAddress: '192.0.2.9', ...data },
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function findingsIn(...args) {
  const { stdout } = parapet('detect', ...args, '--format', 'jsonl', '--min-level', 'medium');
  return stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

test('the starter correlations hold across files in any order, and a workspace agrees', async () => {
  const at = desk();
  const failed = (index) => sshd(index * 2, 'Failed password for root from 198.51.100.7');
  const accepted = (second, from) => sshd(second, `Accepted password for root from ${from}`);
  at.write('logs/a.log', accepted(30, '198.51.100.7') + accepted(31, '10.0.0.5'));
  at.write('logs/b.log', times(12, failed).slice(6).join(''));
  at.write('logs/c.log', times(8, failed).join(''));
  at.log(
    'logs/sprayed.json',
    times(10, (n) => logon(100 + n, 4625, { TargetUserName: `u${n}` })),
  );
  const guessed = (user, count, from) => [
    ...times(count, (n) => logon(from + n, 4625, { TargetUserName: user })),
    logon(from + count, 4624, { TargetUserName: user.toUpperCase() }),
  ];
  at.log('logs/guessed.evtx', [...guessed('ana', 10, 5000), ...guessed('bo', 9, 6000)]);
  const logs = join(at.folder, 'logs');

  const found = findingsIn(logs);
  expect(found.map(({ title, correlation }) => [title, correlation.events.length])).toEqual([
    ['Password guessing against one account', 12],
    ['SSH logon accepted after many failures', 13],
    ['Password spraying from one address', 10],
    ['Password guessing against one account', 10],
    ['Windows logon accepted after many failures', 11],
  ]);
  expect(found[1]).toMatchObject({
    host: 'web1',
    file: join(logs, 'a.log'),
    event: { message: expect.stringContaining('Accepted password for root from 198.51.100.7') },
    correlation: {
      reason:
        '"Repeated failed logons" (12 events), then "Accepted SSH logon" (1 event) for user.name root and source.ip 198.51.100.7 within 10 minutes.',
    },
  });

  for (const name of ['a.log', 'guessed.evtx', 'b.log', '.']) at.import(join(logs, name));
  const { alerts } = await contentsOf(at.workspace);
  const correlated = alerts.filter(({ level }) => level !== 'low');
  expect(correlated.map(({ name, match_count }) => [name, match_count]).sort()).toEqual(
    found.map(({ title, correlation }) => [title, correlation.events.length]).sort(),
  );
});

test('a correlation may refer to a rule of another path, which then prints nothing itself', () => {
  const at = desk();
  const correlation = at.write(
    'more/twice.yml',
    `title: Twice\nlevel: critical\ncorrelation:
      { type: event_count, rules: [rule-probe], group-by: [User], timespan: 5m, condition: { gte: 2 } }`,
  );
  const ofStarter = `title: Any\ncorrelation: { type: temporal, rules: [parapet_ssh_logon_failed], timespan: 1m }`;
  const { stdout } = parapet('rules', 'check', correlation, at.write('any.yml', ofStarter));
  expect(stdout).toMatch(
    /no loaded rule has the id or name "rule-probe"\n1 rule loaded, 1 refused/,
  );
  const log = at.log('a.json', [launch(0), launch(1), launch(60)]);
  expect(findingsIn(log, ...at.ruleFlags, '--rules', correlation)).toMatchObject([
    { title: 'Twice', record: '61' },
  ]);
  expect(at.import(log, ...at.ruleFlags).alerts).toBe(1);
  expect(at.import(log, '--rules', correlation)).toMatchObject({ status: 0, alerts: 1 });
});
