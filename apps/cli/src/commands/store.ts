import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { storeChoice, withStoreOptions, type StoreFlags } from '../logs/store-options';
import { asCheck } from '../options';

const run = (move: boolean) =>
  orExit2(async (flags: StoreFlags & { workspace: string }) => {
    const choice = storeChoice(flags);
    const { runStore } = await import('../logs/run-store');
    await runStore(flags.workspace, { choice, move });
  });

export function addStoreCommand(program: Command) {
  const store = asCheck(program.command('store')).description(
    "where a workspace's events are kept",
  );
  withWorkspace(asCheck(store.command('status')))
    .description('say where the events are, and whether all are there')
    .action(run(false));
  withStoreOptions(withWorkspace(asCheck(store.command('move'))))
    .description('move the events to OpenSearch, or go on with a move that was cut off')
    .action(run(true));
}
