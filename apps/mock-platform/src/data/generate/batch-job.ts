import type { Builder } from '../builder';
import { HOUR, SECOND } from '../time';
import { runsWindows } from './content';

const CHILDREN = 5000;
const GAP = 2 * SECOND;
/** Above those that other processes draw. */
const FIRST_PID = 20_000;

/** A script that starts one program for each of 5,000 files, for a very wide process tree. */
export function addBatchJob(company: Builder) {
  const host = company.objects.host.slice(company.reserved.host).find(runsWindows);
  if (!host) return;
  const ago = host.ago + 3 * HOUR;
  const script = company.process(
    host,
    company.program('cmd.exe'),
    '/c C:\\ProgramData\\IT\\archive-scans.cmd',
    { verdict: 'safe', ago },
    { pid: FIRST_PID },
  );
  for (let number = 1; number <= CHILDREN; number++) {
    company.process(
      host,
      company.program('7z.exe'),
      `a D:\\Archive\\scan-${number}.7z D:\\Scans\\scan-${number}.tif`,
      { verdict: 'safe', ago: ago - number * GAP },
      { pid: FIRST_PID + 4 * number, parent: script },
    );
  }
}
