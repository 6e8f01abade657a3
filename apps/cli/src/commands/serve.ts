import { InvalidArgumentError, type Command } from 'commander';
import { origin, withListenOptions, type ListenOptions } from '../options';
import { closeOnSignal, consoleDir } from '../running';

interface ServeFlags extends ListenOptions {
  upstream: string;
  platformPath?: string[];
  validate?: boolean;
  record?: string;
}

function addPath(text: string, earlier: string[] = []) {
  const path = text.trim().replace(/\/$/, '');
  if (!/^(\/\w[\w.~-]*)+$/.test(path))
    throw new InvalidArgumentError('Give a path such as /login.');
  return [...earlier, path];
}

export function addServeCommand(program: Command) {
  const command = program
    .command('serve')
    .description('run the console against any platform that speaks the contract')
    .requiredOption('--upstream <url>', "the platform's origin", origin);
  withListenOptions(command)
    .option('--platform-path <path>', 'a further path to pass to the platform; repeatable', addPath)
    .option('--validate', 'log each call or answer that breaks the contract')
    .option('--record <file.har>', 'write the API traffic to a HAR file, without credentials')
    .action(async ({ allowOrigin, platformPath, ...flags }: ServeFlags) => {
      const { startServe } = await import('../serve/start');
      const lists = { allowOrigins: allowOrigin, platformPaths: platformPath };
      closeOnSignal(await startServe({ ...flags, ...lists, consoleDir }));
    });
}
