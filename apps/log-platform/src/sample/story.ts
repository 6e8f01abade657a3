import { days } from './clock';
import { createCompany } from './company/company';
import { breakIntoFileServer, digIn, stealAndLeave } from './incident/file-server';
import { callHomeUntilCaught, dumpCredentials, lookAround, openInvoice } from './incident/foothold';
import { administer } from './routine/administrator';
import { runBackground } from './routine/background';
import { openDesks } from './routine/desks';
import { workOfficeDay } from './routine/office-day';

/** Plays three working days and one intrusion, and returns the machines that logged them. */
export function playStory() {
  const company = createCompany();
  const desks = openDesks(company);
  for (const day of Object.values(days)) {
    runBackground(company, day);
    for (const desk of Object.values(desks)) workOfficeDay(company, desk, day);
  }
  administer(company, desks.administrator);

  const implant = openInvoice(company, desks.accountant);
  lookAround(company, implant);
  dumpCredentials(company, implant, desks.accountant.elevated);
  const serverImplant = breakIntoFileServer(company, implant);
  digIn(company, serverImplant);
  stealAndLeave(company, serverImplant);
  callHomeUntilCaught(company, implant);
  return company;
}
