import type { LiveSettings } from '@parapet/log-platform/feeds/live-logs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { oneOf } from '../options';

export interface LiveFlags {
  watch?: boolean;
  silentAfter?: number;
  webhook?: string;
  webhookLevel: 'low' | 'medium' | 'high' | 'critical';
}

const MS_IN = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function silence(text: string) {
  if (/^(0|off|never)$/i.test(text.trim())) return 0;
  const [, count, unit] = /^(\d+) *([smhd])$/.exec(text.trim().toLowerCase()) ?? [];
  const ms = Number(count) * MS_IN[unit as keyof typeof MS_IN];
  if (ms <= 365 * MS_IN.d) return ms;
  throw new InvalidArgumentError('Give a time up to 365d, such as 15m or 2h, or "off".');
}

export const withLiveOptions = (command: Command) =>
  command
    .optionsGroup('For live logs:')
    .option('--watch', 'follow the paths as files grow, are rotated or appear')
    .option(
      '--silent-after <time>',
      'flag a live source that is quiet this long (default: 1h)',
      silence,
    )
    .addOption(new Option('--webhook <url>', 'post new alerts here').env('PARAPET_WEBHOOK'))
    .addOption(
      oneOf('--webhook-level <level>', 'the lowest level to post', [
        'low',
        'medium',
        'high',
        'critical',
      ]),
    );

/** Not an argument's parser, whose refusal would print a URL that is often a secret. */
function webhookUrl(text: string) {
  const url = URL.parse(text.trim());
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.href;
  throw new Error(
    'The webhook must be an http or https URL, with no user or password before its host.',
  );
}

export function liveSettings(flags: LiveFlags, paths: string[]): Omit<LiveSettings, 'consoleUrl'> {
  if (flags.watch && paths.length === 0)
    throw new Error('Give --watch a file or folder to follow.');
  const secret = process.env.PARAPET_WEBHOOK_SECRET;
  return {
    silentAfterMs: flags.silentAfter,
    webhook: flags.webhook
      ? { url: webhookUrl(flags.webhook), secret, level: flags.webhookLevel }
      : undefined,
  };
}
