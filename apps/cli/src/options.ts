import { InvalidArgumentError, Option, type Command } from 'commander';

export interface ListenOptions {
  port: number;
  host: string;
  allowOrigin?: string[];
}

export const wholeNumberUpTo = (limit: number) => (text: string) => {
  if (!/^\d+$/.test(text.trim()) || Number(text) > limit) {
    throw new InvalidArgumentError(`Give a whole number from 0 to ${limit}.`);
  }
  return Number(text);
};

/** Reads an http(s) origin. A trailing slash is fine; a path would be silently lost, so it is not. */
export function origin(text: string) {
  const url = URL.parse(text);
  // URL parsing lets through characters that would end a directive of the security policy.
  if (!url || !/^https?:\/\/[\w.*:[\]-]+\/$/.test(url.href)) {
    throw new InvalidArgumentError(
      'Give an http or https origin with no path or password, such as https://platform.example.',
    );
  }
  return url.origin;
}

export const withAddressOptions = (command: Command) =>
  command
    .option(
      '--port <number>',
      'port to listen on; 0 takes a free one',
      wholeNumberUpTo(65535),
      4400,
    )
    .option('--host <address>', 'address to listen on', '127.0.0.1');

export const withListenOptions = (command: Command) =>
  withAddressOptions(command).option(
    '--allow-origin <origin>',
    'an origin that the console may frame and call; repeat for more',
    (text, earlier: string[] = []) => [...earlier, origin(text)],
  );

/** For a check: exit 1 is its verdict, so a wrong argument, or `command.error`, exits with 2. */
export const asCheck = (command: Command) =>
  command.exitOverride(({ exitCode }) => process.exit(exitCode && 2));

export const oneOf = (
  flags: string,
  description: string,
  choices: readonly [string, ...string[]],
) =>
  new Option(flags, description)
    .choices(choices)
    .default(choices[0])
    .argParser((text) => {
      const choice = text.trim().toLowerCase();
      if (choices.includes(choice)) return choice;
      throw new InvalidArgumentError(`Give one of: ${choices.join(', ')}.`);
    });
