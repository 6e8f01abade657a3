import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { liveSettings, withLiveOptions, type LiveFlags } from '../logs/live-options';
import {
  intelligenceSettings,
  withIntelligenceOptions,
  type IntelligenceFlags,
} from '../logs/intelligence-options';
import { importCommand, withImportOptions, type WorkspaceFlags } from '../logs/options';
import { withRetention } from '../logs/retention-option';
import { storeChoice, withStoreOptions, type StoreFlags } from '../logs/store-options';
import { asCheck, withAddressOptions, type ListenOptions } from '../options';
import { teamOptions, withTeamOptions, type TeamFlags } from '../people/team-options';

export function addOpenCommand(program: Command) {
  const command = asCheck(program.command('open'))
    .description('import logs, run rules on them, and serve the console on the result')
    .argument('[paths...]', 'log files, folders, .gz and .zip files');
  withTeamOptions(
    withLiveOptions(
      withAddressOptions(withStoreOptions(withRetention(withImportOptions(command)))),
    ),
  ).action(
    orExit2(
      async (
        paths: string[],
        flags: WorkspaceFlags &
          ListenOptions &
          TeamFlags &
          StoreFlags &
          LiveFlags &
          IntelligenceFlags,
      ) => {
        const toImport = { ...importCommand(paths, flags), watch: flags.watch };
        const live = liveSettings(flags, paths);
        const team = { ...teamOptions(flags), intelligence: intelligenceSettings(flags) };
        const { runOpen } = await import('../logs/run-open');
        await runOpen({ ...flags, live, team, store: storeChoice(flags) }, toImport);
      },
    ),
  );
  withIntelligenceOptions(command);
}
