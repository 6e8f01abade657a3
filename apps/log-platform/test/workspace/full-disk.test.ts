import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';

test('a write that the disk refuses stops the import with the cause, and loses nothing saved', () => {
  const at = desk();
  at.import(at.log('a.json', [launch(0)]), ...at.ruleFlags);
  const large = at.log(
    'b.json',
    Array.from({ length: 3000 }, (_, index) => launch(500 + index / 60)),
  );

  // To the process, a limit on file size is a disk that takes no more.
  const command = [process.execPath, 'dist/cli.js', 'import', large, '--workspace', at.workspace];
  const limited = spawnSync('sh', ['-c', 'ulimit -f 1024; exec "$@"', 'sh', ...command], {
    encoding: 'utf8',
  });
  expect(limited).toMatchObject({ status: 2, stderr: expect.stringContaining('disk is full') });
  expect(at.import(large)).toMatchObject({ status: 0, events: 3000, alerts: 2 });
});
