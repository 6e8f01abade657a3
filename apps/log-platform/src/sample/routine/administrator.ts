import { days } from '../clock';
import { domainAccount } from '../company/accounts';
import type { Company } from '../company/company';
import { programs } from '../company/programs';
import { createAccount, installService, reportService } from '../events/administration';
import { reach } from '../events/domain';
import { logOff } from '../events/logons';
import { exit, launch, run } from '../events/processes';
import { runScriptBlock } from '../events/scripts';
import { visit } from '../events/sysmon';
import type { Desk } from './desks';

/** Honest work that raises three alerts, so that the sample has some to close as benign. */
export function administer(company: Company, { explorer, elevated }: Desk) {
  const { clock, controller, appServer } = company;

  clock.set(days.monday, '10:24');
  run(explorer, programs.powershell, '', (shell) => {
    clock.wait(12);
    run(shell, programs.whoami, '/groups');
    clock.wait(70);
    runScriptBlock(shell, "New-ADUser -Name 'Jonas Weber' -SamAccountName jonas.weber");
    visit(shell, controller, 9389);
    const session = reach(company, controller, elevated);
    createAccount(session, domainAccount('jonas.weber', 1163), 'Jonas Weber');
    clock.wait(45);
    logOff(session, 'network');
  });

  clock.set(days.tuesday, '09:41');
  run(explorer, programs.cmd, '', (shell) => {
    clock.wait(8);
    run(shell, programs.ping, appServer.name);
    clock.wait(20);
    run(shell, programs.psExec, `\\\\${appServer.name} -s gpupdate /force`, (psExec) => {
      visit(psExec, appServer, 445);
      const session = reach(company, appServer, elevated);
      installService(appServer, 'PSEXESVC', '%SystemRoot%\\PSEXESVC.exe');
      const service = launch(appServer.services, programs.psExecService);
      reportService(appServer, 'PSEXESVC', 'running');
      run(service, programs.gpupdate, '/force', () => clock.wait(14));
      reportService(appServer, 'PSEXESVC', 'stopped');
      exit(service);
      logOff(session, 'network');
    });
  });
}
