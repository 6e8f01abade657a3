import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { junitReport } from './junit-report';
import { readSamplesFile } from './samples-file';
import { textReport } from './text-report';
import { verify } from './verify';

export interface VerifyFlags {
  token?: string;
  header?: [name: string, value: string][];
  junit?: string;
  samples?: string;
  only?: string[];
  unsafe?: boolean;
  strict?: boolean;
  timeout: number;
  rows: number;
}

/** Prints the report, and says whether the platform conforms. Throws when it cannot tell. */
export async function runVerify(url: string, flags: VerifyFlags) {
  const { header: headers, timeout: timeoutMs, only, unsafe, junit, rows } = flags;
  const token = (flags.token ?? process.env.PARAPET_TOKEN)?.trim();
  if (token && /[^ -~]/.test(token)) {
    throw new Error('The token holds characters that cannot go in a header.');
  }
  const given = flags.samples ? await readSamplesFile(flags.samples) : undefined;
  if (process.stderr.isTTY) console.error(`Checking ${url}. A lower --rows makes fewer calls.`);
  const results = await verify({ url, token, headers, timeoutMs }, { given, only, unsafe, rows });

  console.log(textReport(results, process.stdout.isTTY && process.stdout.hasColors()));
  if (junit) {
    await mkdir(dirname(junit), { recursive: true });
    await writeFile(junit, junitReport(results));
  }

  const outcomes = new Set(results.map(({ outcome }) => outcome));
  if (outcomes.has('failed') || (flags.strict && outcomes.has('unexercised'))) return false;
  if (!outcomes.has('passed')) throw new Error('No operation was exercised.');
  return true;
}
