import { accounts } from '../company/accounts';
import type { Company } from '../company/company';
import type { Machine } from '../company/machine';
import { programs } from '../company/programs';
import { reportService } from '../events/administration';
import { scan } from '../events/defender';
import { authenticate } from '../events/domain';
import { logOff, logOn } from '../events/logons';
import { exit, launch } from '../events/processes';
import { runScriptBlock, runTask, type Task } from '../events/scripts';
import { createFile, openProcess, visit } from '../events/sysmon';
import { sites } from './sites';

const inventory = 'C:\\Program Files\\Corp IT\\Get-Inventory.ps1';

const tasks: Task[] = [
  {
    name: '\\MicrosoftEdgeUpdateTaskMachineUA',
    program: programs.edgeUpdate,
    args: '/ua /installsource scheduler',
    work: (process) => visit(process, sites.updates),
  },
  {
    name: '\\Microsoft\\Windows\\UpdateOrchestrator\\Schedule Scan',
    program: programs.usoClient,
    args: 'StartScan',
  },
  {
    name: '\\Microsoft\\Windows\\Defrag\\ScheduledDefrag',
    program: programs.defrag,
    args: '-c -h -o',
  },
  {
    name: '\\Microsoft\\Windows\\CertificateServicesClient\\SystemTask',
    program: programs.taskhost,
    args: 'SYSTEM',
  },
  {
    name: '\\Corp IT\\Inventory',
    program: programs.powershell,
    args: `-NoProfile -File "${inventory}"`,
    work(process) {
      const output = 'C:\\ProgramData\\Corp IT\\updates.csv';
      runScriptBlock(process, `Get-HotFix | Export-Csv -Encoding UTF8 '${output}'`, inventory);
      createFile(process, output);
    },
  },
];

const services = Object.entries({
  wuauserv: 'Windows Update',
  BITS: 'Background Intelligent Transfer Service',
  gpsvc: 'Group Policy Client',
  NetSetupSvc: 'Network Setup Service',
});

function cycleService(machine: Machine) {
  const [name, title] = machine.random.pick(services);
  logOn(machine, accounts.system, { type: 'service' });
  const host = launch(machine.services, programs.svchost, `-k netsvcs -p -s ${name}`);
  reportService(machine, title, 'running');
  openProcess(host, machine.lsass, '0x1000', 'rpcrt4.dll+7a3e3');
  machine.clock.wait(180);
  reportService(machine, title, 'stopped');
  exit(host);
}

/** What the machines do in a day with nobody at them. */
export function runBackground(company: Company, day: string) {
  const { clock, random, fileServer } = company;
  for (const machine of company.machines) {
    for (let hour = 0; hour < 18; hour += 2) {
      const time = `${String(hour).padStart(2, '0')}:00`;
      clock.set(day, time, 110);
      runTask(machine, random.pick(tasks));
      clock.set(day, time, 110);
      cycleService(machine);
    }
    clock.set(day, '12:00', 45);
    scan(machine);
  }
  clock.set(day, '05:00');
  authenticate(company, accounts.backup, fileServer);
  const session = logOn(fileServer, accounts.backup, { type: 'batch', elevated: true });
  const agent = launch(fileServer.scheduler, programs.backupAgent, '--job nightly', session);
  createFile(agent, `E:\\Backups\\shares-${day}.bak`);
  clock.wait(1500);
  exit(agent);
  logOff(session, 'batch');
}
