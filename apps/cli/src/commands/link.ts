import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { asCheck } from '../options';

export function addLinkCommand(program: Command) {
  withWorkspace(asCheck(program.command('link')))
    .description('print a new sign-in link for a workspace that is open')
    .option('--user <name>', 'the account that it signs in, where there are accounts')
    .action(
      orExit2(async ({ workspace, user }: { workspace: string; user?: string }) => {
        const { ownerOf } = await import('@parapet/log-platform/control/socket');
        const owner = await ownerOf(workspace);
        if (!owner) {
          throw new Error(
            `${workspace} is not open. Run "parapet open", or name another with --workspace.`,
          );
        }
        const link = await owner.link(user);
        console.log(link);
        if (!new URL(link).search) {
          console.error('Sign in there by name, or get a link for an account with --user NAME.');
        }
      }),
    );
}
