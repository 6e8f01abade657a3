import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../../cli/test/log-desk';
import { openWorkspace } from '../../../cli/test/open-workspace';
import { contentsOf } from '../support/contents';
import { busyDesk } from '../support/kills';

const MB = 2 ** 20;
const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

/** A small disk in memory, which only this test sees. */
async function smallDisk(folder) {
  const disk = join(folder, 'disk');
  mkdirSync(disk);
  const script = 'mount -t tmpfs -o size=160m disk "$0" && echo mounted && read _';
  const holder = spawn('unshare', ['-rm', 'sh', '-c', script, disk], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const path = `/proc/${holder.pid}/root${disk}`;
  const filler = join(path, 'filler');
  return {
    workspace: join(disk, 'workspace'),
    /** Runs a command where the disk is mounted. */
    through: ['nsenter', `--target=${holder.pid}`, '-U', '-m', '--preserve-credentials', '--wd'],
    copyWorkspace: (to) => execFileSync('cp', ['-r', join(path, 'workspace'), to]),
    leaveFree(bytes) {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(path);
      writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - bytes)));
    },
  };
}

test.runIf(canMount)(
  'however little room is left, an import loses nothing',
  { timeout: 600_000 },
  async () => {
    const at = busyDesk(40_000);
    const clean = await at.finish('clean');
    const disk = await smallDisk(at.folder);
    const { through } = disk;
    const [program, ...command] = [
      ...through,
      process.execPath,
      'dist/cli.js',
      ...at.command('disk/workspace'),
    ];
    const runImport = () => spawnSync(program, command, { encoding: 'utf8' });

    for (const free of [0, 0.01, 0.03, 0.3, 1, 3, 8, 16]) {
      disk.leaveFree(free * MB);
      expect(runImport(), `${free} MB free`).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('disk is full'),
      });
    }
    disk.leaveFree(Infinity);
    expect(runImport().status).toBe(0);
    disk.copyWorkspace(at.workspace);
    expect(await contentsOf(at.workspace)).toEqual(clean);
  },
);

test.runIf(canMount)(
  'on a full disk a note is refused with the cause, and reading goes on',
  async () => {
    const at = busyDesk(10);
    const disk = await smallDisk(at.folder);
    const { workspace, through } = disk;
    let server = await openWorkspace(workspace, [at.log('a.json', [launch(0)]), ...at.ruleFlags], {
      through,
    });
    onTestFinished(() => server.stop());
    const [{ id }] = (await server.get('alerts')).items;
    const note = (text) =>
      server.call('POST', `alerts/${id}/notes`, { text: text.padEnd(9000, '.') });
    const notes = async () =>
      (await server.get(`alerts/${id}`)).notes.map(({ text }) => text.split('.')[0]);

    await note('Before');
    disk.leaveFree(0);
    expect(await note('During')).toMatchObject({
      status: 507,
      body: { error: { message: expect.stringContaining('disk is full') } },
    });
    expect(await notes()).toEqual(['Before']);

    disk.leaveFree(Infinity);
    expect((await note('After')).status).toBe(201);
    await server.stop('SIGKILL');
    server = await openWorkspace(workspace, [], { through });
    expect(await notes()).toEqual(['Before', 'After']);
  },
);
