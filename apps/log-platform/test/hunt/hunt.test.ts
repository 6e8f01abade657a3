import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { desk, launch, START } from '../../../cli/test/log-desk';
import { TOKEN } from '../../../cli/test/open-workspace';
import { parapet } from '../../../cli/test/parapet';

const HOSTILE = `=SUM(1) '; drop table events; <b>\x1b[31m"x"\nü`;
const SHELL = 'C:\\Windows\\powershell.exe';
const RECORDS = [
  launch(0),
  launch(10, { Image: SHELL, CommandLine: 'powershell -Enc SQBFAFgA' }),
  launch(20, { Image: SHELL.toUpperCase(), CommandLine: 'powershell -enc AA', computer: 'pc8' }),
  launch(30, { Image: SHELL, CommandLine: HOSTILE }),
  launch(40, { Image: 'C:\\long.exe', CommandLine: 'a'.repeat(40_000) }),
];
const second = (minutes) => START / 1000 + minutes * 60;

test('the API and the command answer a hunt alike, and say what they searched', async () => {
  const files = desk();
  const query = (...args) => parapet('query', ...args, '--workspace', files.workspace);
  expect(query('*', '--count')).toMatchObject({ status: 2, stdout: '' });
  const server = await files.open(files.log('pc.json', RECORDS), ...files.ruleFlags);
  const hunt = (path, params) => server.get(`hunt/${path}?${new URLSearchParams(params)}`);

  const page = await hunt('events', { q: 'powershell -enc', limit: 1 });
  expect(page).toMatchObject({ total: 2, searched: { events: 5, firstEvent: START } });
  expect(page.items).toMatchObject([{ common: { 'host.name': ['pc8'] }, log: 'Sysmon 1' }]);
  expect(page.histogram.buckets.filter(({ count }) => count > 0)).toEqual([
    { start: second(10), count: 1 },
    { start: second(20), count: 1 },
  ]);
  const { items } = await hunt('events', { order: 'asc' });
  expect(items.map(({ level }) => level)).toEqual(['high', ...Array(4).fill(undefined)]);
  expect(items[4].cut).toEqual(['process.command_line', 'CommandLine']);

  const empty = await hunt('events', { q: '-enc or url.full:*', from: second(30) });
  expect(empty.searched).toMatchObject({
    events: 2,
    otherTimes: { matches: 2 },
    absentFields: ['url.full'],
  });
  const slip = await server.call('GET', 'hunt/events?q=a+CommandLin:b');
  expect(slip.body.error).toEqual({
    code: 400600,
    message: expect.stringMatching(/^At character 3: .* Did you mean CommandLine\?/),
  });
  const rarest = await hunt('counts', { by: 'process.name', order: 'asc', offset: 2 });
  expect(rarest.total).toBe(3);
  expect(rarest.items).toMatchObject([{ count: 3, firstSeen: second(10) * 1000 }]);
  expect((await hunt('events', { q: '/(a+)+$b/' })).total).toBe(0);

  const address = `${server.url}/ui/ext/v1/hunt/export?columns=commandline&order=asc`;
  const exported = await fetch(address, { headers: { 'x-session-token': TOKEN } });
  const { data } = Papa.parse(await exported.text(), { header: true, skipEmptyLines: true });
  expect(data.map(({ CommandLine }) => CommandLine).slice(3)).toEqual([
    `'${HOSTILE}`,
    'a'.repeat(40_000),
  ]);

  // First through the process that has the workspace, then as its owner.
  const lines = query('powershell', '--format', 'jsonl').stdout.trim().split('\n').map(JSON.parse);
  expect(lines.map(({ fields }) => fields.CommandLine).at(-1)).toBe(HOSTILE);
  expect(query('usr.name:a')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('user.name?'),
  });
  await server.stop();
  expect(query('powershell -enc', '--count', '--to', '2019-03-04').stdout).toBe('2\n');
  const { stdout } = query('*', '--count-by', 'CommandLine');
  expect(stdout).toContain('\\x1b[31m');
  expect(stdout).not.toContain('\x1b');
});
