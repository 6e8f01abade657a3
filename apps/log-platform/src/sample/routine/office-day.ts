import { homeOf } from '../company/accounts';
import type { Company } from '../company/company';
import { fileName, programs } from '../company/programs';
import { authenticate, openSharedFile, reach } from '../events/domain';
import { giveWrongPassword, logOff, logOn } from '../events/logons';
import { exit, launch } from '../events/processes';
import { createFile, visit } from '../events/sysmon';
import type { Desk } from './desks';
import { sites } from './sites';

function unlock(company: Company, { explorer: { machine, session } }: Desk) {
  if (company.random.int(1, 5) === 1) {
    giveWrongPassword(machine, session.account, { type: 'unlock' });
    company.clock.wait(6);
  }
  authenticate(company, session.account, machine);
  logOff(logOn(machine, session.account, { type: 'unlock' }), 'unlock');
}

function editDocument(company: Company, { explorer, share, documents }: Desk) {
  const { fileServer, clock, random } = company;
  const document = random.pick(documents);
  const program = document.endsWith('.xlsx') ? programs.excel : programs.word;
  const editor = launch(explorer, program, `"\\\\${fileServer.name}\\${share}\\${document}"`);
  const session = reach(company, fileServer, explorer.session);
  openSharedFile(session, explorer.machine, [share, document], 'read');
  const recent = `${homeOf(session.account)}\\AppData\\Roaming\\Microsoft\\Office\\Recent`;
  createFile(editor, `${recent}\\${fileName(document)}.LNK`);
  clock.wait(random.int(120, 1200));
  openSharedFile(session, explorer.machine, [share, document], 'write');
  exit(editor);
  logOff(session, 'network');
}

/** One person's day of mail, browsing and documents. */
export function workOfficeDay(company: Company, desk: Desk, day: string) {
  const { clock, random, appServer } = company;
  clock.set(day, '07:45', 25);
  unlock(company, desk);
  clock.wait(40);
  const browser = launch(desk.explorer, programs.edge, '--profile-directory=Default');
  const browse = () => visit(browser, random.pick([...sites.everyday, ...desk.sites]));
  const useIntranet = () => {
    visit(browser, appServer);
    const session = reach(company, appServer, browser.session);
    clock.wait(30);
    logOff(session, 'network');
  };
  const readMail = () => visit(desk.outlook, sites.mail);
  const edit = () => editDocument(company, desk);
  const activities = [browse, browse, browse, browse, readMail, readMail, useIntranet, edit];
  for (const start of ['08:15', '13:05']) {
    for (let count = random.int(45, 65); count > 0; count--) {
      clock.set(day, start, 215);
      random.pick(activities)();
    }
  }
  clock.set(day, '12:50', 10);
  unlock(company, desk);
  clock.set(day, '17:05', 40);
  exit(browser);
}
