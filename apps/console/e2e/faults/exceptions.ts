import { press } from './steps';

const LIST = '/app/dm/exceptions';
const ALERT = '/workbench/WB-9002';

const FILTER = `title: Administrators
logsource: { product: windows }
filter: { rules: any, selection: { User|contains: adm- }, condition: not selection }`;

const openFirst = (page) => page.getByRole('link', { name: 'Service inventory' }).click();
const openDialog = (page) => press(page, 'Add exception');

async function saveWith(page, label, text, button) {
  const field = page.getByRole('dialog').getByRole('textbox', { name: label });
  await field.fill(text);
  await press(page, button);
  return field;
}

export const EXCEPTIONS = {
  listExceptions: { at: LIST },
  getException: { at: LIST, act: openFirst },
  listHiddenMatches: { at: LIST, act: openFirst },
  exportExceptions: { at: LIST, act: (page) => press(page, 'Export as Sigma') },
  getExceptionDraft: { at: ALERT, act: openDialog },
  previewException: { at: ALERT, act: openDialog },
  addException: {
    at: ALERT,
    async act(page) {
      await openDialog(page);
      return saveWith(page, 'Reason', 'Software distribution', 'Save exception');
    },
  },
  saveException: {
    at: LIST,
    async act(page) {
      await openFirst(page);
      await press(page, 'Edit');
      return saveWith(page, 'Reason', 'The new inventory', 'Save exception');
    },
  },
  importExceptions: {
    at: `${LIST}?add=1`,
    act: (page) => saveWith(page, 'Filters', FILTER, 'Save'),
  },
  removeException: {
    at: LIST,
    async act(page) {
      await press(page, 'Remove Service inventory');
      await press(page, 'Remove');
    },
  },
};
