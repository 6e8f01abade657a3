import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { asCheck } from '../options';

export function addLinkCommand(program: Command) {
  withWorkspace(asCheck(program.command('link')))
    .description('print a new sign-in link for a workspace that is open')
    .action(
      orExit2(async ({ workspace }: { workspace: string }) => {
        const { ownerOf } = await import('@parapet/log-platform/control/socket');
        const owner = await ownerOf(workspace);
        if (!owner) {
          throw new Error(
            `${workspace} is not open. Run "parapet open", or name another with --workspace.`,
          );
        }
        console.log(await owner.link());
      }),
    );
}
