import { readFileSync } from 'node:fs';
import type { IntelligenceSettings } from '@parapet/log-platform/intelligence/intelligence';
import type { Command } from 'commander';

export interface IntelligenceFlags {
  virustotalKeyFile?: string;
  virustotalUrl: string;
  internal?: string[];
}

export const withIntelligenceOptions = (command: Command) =>
  command
    .optionsGroup('For VirusTotal, which is off without a key:')
    .option('--virustotal-key-file <file>', 'the API key, unless it is in PARAPET_VIRUSTOTAL_KEY')
    .option('--virustotal-url <url>', 'its API, or a relay', 'https://www.virustotal.com/api/v3')
    .option(
      '--internal <name>',
      'a domain or network of your own, which is never sent; repeatable',
      (text, before: string[] = []) => [...before, ...text.split(/[\s,]+/).filter(Boolean)],
    );

function keyOf({ virustotalKeyFile: file }: IntelligenceFlags) {
  try {
    return file === undefined ? process.env.PARAPET_VIRUSTOTAL_KEY : readFileSync(file, 'utf8');
  } catch (error) {
    // Without the path, which may be the key itself, given by mistake.
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The file given with --virustotal-key-file cannot be read (${code}).`);
  }
}

function urlOf(text: string) {
  const url = URL.parse(text.trim());
  const isLocal = /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(url?.hostname ?? '');
  const isPrivate = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLocal);
  if (url && isPrivate) return url.origin + url.pathname.replace(/\/+$/, '');
  throw new Error(
    '--virustotal-url must be https, or http on this machine, since the key goes there.',
  );
}

export function intelligenceSettings(flags: IntelligenceFlags): IntelligenceSettings | undefined {
  const key = keyOf(flags)
    ?.trim()
    .replace(/^(["'])(.*)\1$/, '$2');
  if (!key && flags.virustotalKeyFile === undefined) return undefined;
  if (!key || /[^!-~]/.test(key)) {
    throw new Error('The key for VirusTotal must be one word, saved as UTF-8, with nothing else.');
  }
  return { key, url: urlOf(flags.virustotalUrl), internal: flags.internal ?? [] };
}
