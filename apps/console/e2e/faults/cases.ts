import { pick } from '../support/select';
import { drawerOf, press, submit } from './steps';

const CASES = '/app/acl/casemgm';
const CASE = '/app/acl/case/CASE-3';

const removing = (at, name) => ({
  at,
  async act(page) {
    await press(page, name);
    await press(page, 'Remove');
  },
});

/** Opens a form with a button, and submits one of its fields. */
const editing = (at, opener, label, button = 'Save') => ({
  at,
  async act(page) {
    await press(page, opener);
    return submit(page, label, 'Typed words', button);
  },
});

export const CASE_JOURNEYS = {
  listCases: { at: CASES },
  getCase: { at: CASE },
  listCaseTimeline: { at: CASE },
  getCaseGraph: { at: `${CASE}?tab=graph` },
  listCaseAlerts: { at: `${CASE}?tab=alerts` },
  listCaseHistory: { at: `${CASE}?tab=history` },

  createCase: editing(CASES, 'New case', /^Name/, 'Open the case'),
  updateCase: { at: CASE, act: (page) => pick(page, 'Status', 'Closed') },
  removeCase: removing(async (world) => {
    const { id } = await world.call('POST', '/ui/ext/v1/cases', { name: 'Empty' });
    return `/app/acl/case/${id}`;
  }, /^Remove CASE/),
  saveCaseConclusion: {
    at: CASE,
    async act(page) {
      // After the first failure, the draft opens the editor by itself.
      const opener = page.getByRole('button', { name: 'Write the conclusion' });
      await opener.or(page.getByLabel(/^What happened/)).click();
      return submit(page, /^What happened/, 'Contained.', 'Save');
    },
  },
  addCaseAlerts: {
    at: '/workbench/WB-9001',
    async act(page) {
      await press(page, 'Add to a case');
      await page.getByRole('radio', { name: /^Stolen session/ }).check();
      await press(page, 'Add');
    },
  },
  removeCaseAlerts: removing(`${CASE}?tab=alerts`, 'Remove WB-9005'),
  addCaseNote: { at: CASE, act: (page) => submit(page, 'New note', 'Seen.', 'Add note') },
  addCaseTask: { at: CASE, act: (page) => submit(page, 'New task', 'Ask her', 'Add') },
  updateCaseTask: editing(CASE, /^Edit Block/, /^Task\W*$/),
  removeCaseTask: removing(CASE, /^Remove Block/),
  addCaseObject: editing(drawerOf('host'), 'Add to a case', 'Comment', 'Add'),
  updateCaseObject: editing(`${CASE}?tab=objects`, 'Edit d.varga', 'Comment'),
  removeCaseObject: removing(`${CASE}?tab=objects`, 'Remove d.varga'),
  pinCaseEvent: editing('/workbench/WB-9001', 'Pin to a case', 'Comment', 'Pin'),
  updateCasePin: editing(CASE, /^Edit .* pin$/, 'Comment'),
  removeCasePin: removing(CASE, /^Remove .* pin$/),
  addCaseEntry: {
    at: CASE,
    async act(page) {
      await press(page, 'Add an entry');
      await page.getByLabel('When').fill('2026-03-04 14:05');
      return submit(page, 'What happened', 'She called.', 'Save');
    },
  },
  updateCaseEntry: editing(CASE, /^Edit d.varga says/, 'What happened'),
  removeCaseEntry: removing(CASE, /^Remove d.varga says/),
};
