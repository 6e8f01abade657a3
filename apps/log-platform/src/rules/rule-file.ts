import { LIMITS } from '@parapet/detection/limits';
import { messageOf } from '@parapet/logs/tally';

/** A rule file's bytes, or why they could not be had. */
export type RuleFile = { path: string } & ({ bytes: Uint8Array } | { problem: string });

export async function readRuleFile(
  path: string,
  size: () => number,
  read: () => Uint8Array | Promise<Uint8Array>,
): Promise<RuleFile> {
  try {
    if (size() <= LIMITS.fileBytes) return { path, bytes: await read() };
    return { path, problem: `it is larger than ${LIMITS.fileBytes.toLocaleString('en')} bytes` };
  } catch (error) {
    return { path, problem: `it cannot be read (${messageOf(error)})` };
  }
}
