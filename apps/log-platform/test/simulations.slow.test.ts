import { expect, onTestFinished, test, vi } from 'vitest';
import { desk, launch } from '../../cli/test/log-desk';
import { openPlatform } from '../src/platform';

const start = (server) => server.call('POST', 'simulations/marker');

test('a run is detected by its own marker alone, also after a kill, and needs a rule for it', async () => {
  const at = desk();
  const first = await at.open();
  const [linux, windows, lost] = [await start(first), await start(first), await start(first)];
  await first.stop('SIGKILL');

  const now = new Date().toISOString();
  const command = { CommandLine: `cmd.exe /c echo ${windows.body.marker}` };
  const server = await at.open(
    at.write('syslog', `${now} web1 parapet: ${linux.body.marker}\n`),
    at.log('sysmon.json', [{ ...launch(0, command), time: now }]),
  );
  const { items } = await server.get('simulations/runs');
  expect(items).toMatchObject([
    { id: lost.body.id, status: 'submitted' },
    { id: windows.body.id, status: 'detected', target: 'pc7.corp.example' },
    { id: linux.body.id, status: 'detected', target: 'web1', loggedAt: Date.parse(now) },
  ]);
  expect((await server.get(`alerts/${items[2].alertId}`)).name).toBe('Simulation marker in syslog');

  at.import('--no-starter-rules', ...at.ruleFlags);
  expect((await start(server)).body.error.code).toBe(400412);
});

test('a run says when its marker has not come in time, and when it comes late', async () => {
  const at = desk();
  at.import(at.write('empty.log', ''));
  const runs = async (minutes, act) => {
    vi.useFakeTimers({ toFake: ['Date'], now: vi.getRealSystemTime() + minutes * 60_000 });
    const platform = await openPlatform(at.workspace);
    await act?.(platform.simulations);
    return platform.simulations.list().finally(platform.close);
  };
  onTestFinished(() => void vi.useRealTimers());
  const [{ marker }] = await runs(-20, (simulations) => simulations.start('ana'));
  expect(await runs(0)).toMatchObject([{ status: 'notDetected', alertId: undefined }]);

  at.import(at.write('syslog', `${new Date().toISOString()} web1 parapet: ${marker}\n`));
  const [late] = await runs(60);
  expect(late).toMatchObject({ status: 'notDetected', alertId: expect.any(String) });
  expect(Math.round((late.detectedAt - late.submittedAt) / 600_000)).toBe(2);
});
