import { spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { Command } from 'commander';
import { createServer } from 'vite';
import { viteConfigOf } from '../build/front-end';
import { explain } from '@parapet/cli/explain';
import { withListenOptions, type ListenOptions } from '@parapet/cli/options';
import { closeOnSignal } from '@parapet/cli/running';
import { PLATFORM_PATHS } from '@parapet/cli/serve/platform-paths';
import { MockProcess } from './mock-process';

/** A save in an editor is several file events. */
const SETTLE_MS = 150;

const command = withListenOptions(new Command('npm run dev --'))
  .description('Other options go to "parapet mock".')
  .allowUnknownOption()
  .allowExcessArguments()
  .parse();
const { port, host, allowOrigin = [] } = command.opts<ListenOptions>();

const runTool = (...args: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', ...args], { stdio: 'inherit' }).status === 0;

/** Runs `work` after files have changed, never twice at once. */
function onChange(folders: string[], work: () => unknown) {
  let timer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const run = () => (queue = queue.then(work).catch((error) => console.error(explain(error))));
  for (const folder of folders) {
    watch(folder, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(run, SETTLE_MS);
    });
  }
}

const mock = new MockProcess([
  ...command.args,
  ...allowOrigin.flatMap((origin) => ['--allow-origin', origin]),
]);

try {
  await mock.restart();
  const platform = `^(${[...PLATFORM_PATHS, '/__mock'].join('|')})([/?]|$)`;
  const proxy = { [platform]: { target: mock.url, ws: true } };
  const server = { port, host, strictPort: true, proxy, fs: { allow: [process.cwd()] } };
  const vite = await createServer(await viteConfigOf('apps/console', { server }));
  await vite.listen();

  onChange(['openapi'], () => runTool('tools/generate/main.ts'));
  onChange(
    ['apps/mock-platform', 'libs/api-contract/src', 'libs/platform-server/src'],
    async () => {
      if (!runTool('tools/build/main.ts', 'server', 'scenarios', 'panel')) return;
      await mock.restart();
      vite.ws.send({ type: 'full-reload' });
      console.log('The mock has restarted.');
    },
  );
  closeOnSignal({ close: () => Promise.all([mock.stop(), vite.close()]) });
  console.log(
    `Parapet is running at ${vite.resolvedUrls?.local[0] ?? vite.resolvedUrls?.network[0]}`,
  );
} catch (error) {
  console.error(explain(error));
  await mock.stop();
  process.exit(1);
}
