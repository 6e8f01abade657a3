import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';

export interface ReadFlags {
  rules?: string[];
  /** Undefined unless one of its two flags is given. */
  starterRules?: boolean;
  timezone?: string;
}

export interface WorkspaceFlags extends ReadFlags {
  workspace: string;
  forgetRules?: boolean;
  sample?: boolean;
}

function timeZone(text: string) {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: text.trim() }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('Give an IANA time zone, such as Europe/Berlin.');
  }
}

export const withReadOptions = (command: Command) =>
  command
    .option(
      '--rules <path>',
      'Sigma rules: a file, a folder, a SigmaHQ checkout or its zip; repeatable',
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .option('--starter-rules', "run Parapet's own rules too (the default)")
    .option('--no-starter-rules', 'leave them out')
    .option('--timezone <zone>', 'the zone of times that name none (default: UTC)', timeZone);

export const withWorkspace = (command: Command) =>
  command.option(
    '--workspace <dir>',
    'where events, alerts and work are kept',
    './parapet-workspace',
  );

export const withImportOptions = (command: Command) =>
  withReadOptions(withWorkspace(command))
    .option('--forget-rules', 'drop the rule paths that the workspace remembers')
    .option('--sample', 'add the logs of a fictional incident');

/** Absolute paths. A mistyped one stops the command before it has changed anything. */
export function existingPaths(paths: string[] = []) {
  return paths.map((path) => {
    if (!path || !statSync(path, { throwIfNoEntry: false })) {
      throw new Error(`There is no file or folder "${path}".`);
    }
    return resolve(path);
  });
}

export const importCommand = (paths: string[], flags: WorkspaceFlags) => ({
  paths: existingPaths(paths),
  sample: flags.sample,
  timezone: flags.timezone,
  rules: {
    paths: existingPaths(flags.rules),
    starter: flags.starterRules,
    forget: flags.forgetRules,
  },
});
