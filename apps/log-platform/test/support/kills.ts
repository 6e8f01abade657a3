import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parapet } from '../../../cli/test/parapet';
import { contentsOf } from './contents';
import { desk, launch } from '../../../cli/test/log-desk';

/** Overlapping logs of several hosts, large enough to take several commits. */
export function busyDesk(events) {
  const at = desk();
  const records = Array.from({ length: events }, (_, index) =>
    launch(((index * 7919) % 20_011) * 3, {
      computer: ['pc7', 'pc7.corp.example', 'fs1.corp.example'][index % 3],
      recordId: index + 1,
      Image: index % 11 ? 'C:\\Windows\\notepad.exe' : 'C:\\Tools\\probe.exe',
    }),
  );
  at.log('logs/a.json', records.slice(0, events * 0.7));
  at.log('logs/b.evtx', records.slice(events * 0.6));
  const command = (name) => [
    'import',
    join(at.folder, 'logs'),
    ...at.ruleFlags,
    '--workspace',
    join(at.folder, name),
  ];

  return {
    ...at,
    command,
    /** Runs the import to its end, and gives what the workspace then holds. */
    finish(name) {
      expect(parapet(...command(name))).toMatchObject({ status: 0 });
      return contentsOf(join(at.folder, name));
    },
    /** Kills the import when `moment` resolves. Says whether it was still running. */
    async kill(name, moment) {
      const child = spawn(process.execPath, ['dist/cli.js', ...command(name)], { stdio: 'ignore' });
      const closed = once(child, 'close');
      await Promise.race([moment(join(at.folder, name)), closed]);
      child.kill('SIGKILL');
      return (await closed)[1] === 'SIGKILL';
    },
  };
}
