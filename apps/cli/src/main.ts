import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { explain } from './explain';
import { addBackupCommands } from './commands/backup';
import { addDetectCommand } from './commands/detect';
import { addImportCommand } from './commands/import';
import { addLinkCommand } from './commands/link';
import { addOpenCommand } from './commands/open';
import { addMockCommand } from './commands/mock';
import { addQueryCommand } from './commands/query';
import { addRulesCommand } from './commands/rules';
import { addScenariosCommand } from './commands/scenarios';
import { addServeCommand } from './commands/serve';
import { addTokenCommand } from './commands/token';
import { addUserCommand } from './commands/user';
import { addStoreCommand } from './commands/store';
import { addVerifyCommand } from './commands/verify';

// A command imports its server inside its action, so each start loads only what it needs.
const program = new Command('parapet').description(description).version(version);
addOpenCommand(program);
addImportCommand(program);
addDetectCommand(program);
addQueryCommand(program);
addRulesCommand(program);
addStoreCommand(program);
addLinkCommand(program);
addUserCommand(program);
addTokenCommand(program);
addBackupCommands(program);
addMockCommand(program);
addServeCommand(program);
addVerifyCommand(program);
addScenariosCommand(program);

program.addHelpText(
  'after',
  '\nRun "parapet mock --help", and so on, for the options of a command.',
);

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
