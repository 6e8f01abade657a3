import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CODE_LOCATION } from '@parapet/detection/code-location';
import type { ParsedRules } from '@parapet/detection/sigma/parse';
import { defaultCacheDir, writeCacheFile } from './cache-folder';

const DIGEST_LENGTH = 64;

function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex');
}

/** The parser's own code is its version, so that no change to it can meet an old result. */
function parserDigest(): string {
  const file = fileURLToPath(CODE_LOCATION);
  if (!file.endsWith('.ts')) return digest(readFileSync(file));
  const folder = dirname(file);
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return digest(
    ...sources.filter((name) => name.endsWith('.ts')).map((n) => readFileSync(join(folder, n))),
  );
}

/**
 * The parsed files of one rule path, by content, so that editing a rule parses only that one again.
 * It only saves time: whatever goes wrong with it, the rules are parsed instead.
 */
export class ParseCache {
  private readonly used = new Map<string, ParsedRules>();
  private hasMissed = false;

  private constructor(
    private readonly stored: Map<string, ParsedRules>,
    private readonly write?: (json: string) => Promise<void>,
  ) {}

  static async open(rulePath: string, cacheDir: string | undefined): Promise<ParseCache> {
    try {
      const folder = cacheDir ?? defaultCacheDir();
      const name = `${digest(rulePath)}.rules`;
      const parser = parserDigest();
      const content = await readFile(join(folder, name)).catch(() => Buffer.alloc(0));
      const json = content.subarray(DIGEST_LENGTH);
      const isSound = content.toString('latin1', 0, DIGEST_LENGTH) === digest(parser, json);
      const entries = isSound ? (JSON.parse(json.toString()) as [string, ParsedRules][]) : [];
      return new ParseCache(new Map(entries), (text) =>
        writeCacheFile(folder, name, digest(parser, text) + text),
      );
    } catch {
      return new ParseCache(new Map());
    }
  }

  get(bytes: Uint8Array, parse: () => ParsedRules): ParsedRules {
    const key = digest(bytes);
    const known = this.used.get(key) ?? this.stored.get(key);
    this.hasMissed ||= !known;
    const parsed = known ?? parse();
    this.used.set(key, parsed);
    return parsed;
  }

  async save(): Promise<void> {
    if (this.hasMissed) await this.write?.(JSON.stringify([...this.used])).catch(() => undefined);
  }
}
