import { LIMITS } from '@parapet/detection/limits';

/** A rule file's bytes, or why they could not be had. */
export type RuleFile = { path: string } & ({ bytes: Uint8Array } | { problem: string });

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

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
