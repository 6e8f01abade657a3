import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import type { StoreChoice } from '../cluster/settings';
import type { Moving, StoreSummary } from '../cluster/store';
import { makeBackup } from '../backup/make-backup';
import type { Manifest } from '../backup/manifest';
import { answerQuery, type QueryCommand, type QueryPart } from '../hunt/answer-query';
import { commandLineActor, localUser } from '../identity/user';
import type { ImportRequest } from '../imports/importer';
import type { ImportSummary } from '../imports/summary';
import type { Platform } from '../platform';
import type { RuleRequest } from '../rule-set/choose-rules';
import { peopleCommands, type AskPeople } from './people-commands';

export interface ImportCommand {
  /** Absolute. */
  paths: string[];
  sample?: boolean;
  /** Follows the paths from then on. */
  watch?: boolean;
  timezone?: string;
  rules: RuleRequest;
}

export interface StoreCommand {
  choice: StoreChoice;
  /** Without it, the store is only described. */
  move?: boolean;
}

export type OnProgress = (progress: Schemas['ImportProgress']) => void;

/** What a command can ask of a workspace, whether this process owns it or another. */
export interface Commands {
  import(command: ImportCommand, onProgress: OnProgress): Promise<ImportSummary>;
  /** Signs in the only user, or the named account. A team that names none gets the plain address. */
  link(account?: string): Promise<string>;
  people: AskPeople;
  store(command: StoreCommand, onProgress?: Moving['onProgress']): Promise<StoreSummary>;
  /** Into a folder with this absolute path. */
  backup(target: string): Promise<Manifest>;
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

export function localCommands(
  platform: Platform,
  newLink?: (account?: string) => string,
): Commands {
  const people = peopleCommands(platform.people);
  const actor = () => (platform.people.accounts.exist ? commandLineActor() : localUser().name);
  return {
    async import({ sample, watch, ...command }, onProgress) {
      const prepare = async () => (sample ? [await sampleIn(platform.workspace.folder)] : []);
      const request: ImportRequest = { ...command, actor: actor(), prepare };
      if (watch) {
        request.follow = async (hooks) => {
          const read = await platform.live.watcher.add(command.paths, command.timezone, hooks);
          return { ...read, paths: [...read.paths, ...(await prepare())] };
        };
      }
      return platform.imports.run(request, onProgress);
    },
    store({ choice, move }, onProgress = () => undefined) {
      const { store, imports } = platform;
      if (!move) return store.describe(choice);
      const inTurn: Moving['inTurn'] = (work) => imports.inTurn(work);
      return store.move(choice, { actor: actor(), inTurn, onProgress });
    },
    backup: (target) => makeBackup(platform, target, commandLineActor()),
    query: (command, signal) => answerQuery(platform, command, signal),
    people: (name, ...[details]) => people[name](details as never) as never,
    async link(account) {
      if (newLink) return newLink(account);
      throw new Error(
        'Another command is using this workspace. Run "parapet open" when it has ended.',
      );
    },
  };
}
