import { InvalidArgumentError, type Command } from 'commander';

const MOST_DAYS = 36_500;

function days(text: string) {
  const count = Number(/^(\d+) *(?:d|days?)?$/i.exec(text.trim())?.[1]);
  if (count >= 1 && count <= MOST_DAYS) return count;
  throw new InvalidArgumentError('Give a whole number of days, such as 90d.');
}

export const withRetention = (command: Command) =>
  command.option(
    '--retention <days>',
    'remove events older than this, but for those that cases cite (default: keep all)',
    days,
  );
