import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import { answerQuery, type QueryCommand, type QueryPart } from '../hunt/answer-query';
import { localUser } from '../identity/user';
import type { ImportSummary } from '../imports/summary';
import type { Platform } from '../platform';
import type { RuleRequest } from '../rule-set/choose-rules';

export interface ImportCommand {
  /** Absolute. */
  paths: string[];
  sample?: boolean;
  timezone?: string;
  rules: RuleRequest;
}

export type OnProgress = (progress: Schemas['ImportProgress']) => void;

/** What a command can ask of a workspace, whether this process owns it or another. */
export interface Commands {
  import(command: ImportCommand, onProgress: OnProgress): Promise<ImportSummary>;
  link(): Promise<string>;
  query(command: QueryCommand, signal?: AbortSignal): AsyncIterable<QueryPart>;
}

async function sampleIn(workspaceFolder: string) {
  const folder = join(workspaceFolder, 'sample');
  if (existsSync(folder)) return folder;
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const { writeSample } = await import('../sample/write-sample');
  await writeSample(draft);
  await rename(draft, folder);
  return folder;
}

export function localCommands(platform: Platform, newLink?: () => string): Commands {
  return {
    async import({ sample, ...command }, onProgress) {
      const prepare = async () => (sample ? [await sampleIn(platform.workspace.folder)] : []);
      return platform.imports.run({ ...command, actor: localUser().name, prepare }, onProgress);
    },
    query: (command, signal) => answerQuery(platform, command, signal),
    async link() {
      if (newLink) return newLink();
      throw new Error(
        'Another command is using this workspace. Run "parapet open" when it has ended.',
      );
    },
  };
}
