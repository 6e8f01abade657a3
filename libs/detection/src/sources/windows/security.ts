import { own } from '../field';
import type { Source } from '../source';
import { commonFieldsWith, UNSPACED_FIELDS, worded } from './common-fields';

/** Standard rights and those on files, which rules name as Event Viewer does. */
const ACCESS_RIGHTS = new Map([
  ['%%1537', 'DELETE'],
  ['%%1538', 'READ_CONTROL'],
  ['%%1539', 'WRITE_DAC'],
  ['%%1540', 'WRITE_OWNER'],
  ['%%1541', 'SYNCHRONIZE'],
  ['%%1542', 'ACCESS_SYS_SEC'],
  ['%%4416', 'ReadData (or ListDirectory)'],
  ['%%4417', 'WriteData (or AddFile)'],
  ['%%4418', 'AppendData (or AddSubdirectory or CreatePipeInstance)'],
  ['%%4419', 'ReadEA'],
  ['%%4420', 'WriteEA'],
  ['%%4421', 'Execute/Traverse'],
  ['%%4422', 'DeleteChild'],
  ['%%4423', 'ReadAttributes'],
  ['%%4424', 'WriteAttributes'],
]);

export const SECURITY_SOURCE: Source = {
  logSource: { product: 'windows', service: 'security' },
  label: 'Security',
  channels: ['Security'],
  fields: commonFieldsWith(
    {
      AccessList: worded(own('AccessList'), (codes) =>
        codes.replace(/%%\d+/g, (code) => ACCESS_RIGHTS.get(code) ?? code),
      ),
      // Some exports drop a GUID's braces.
      SubcategoryGuid: worded(own('SubcategoryGuid'), (guid) =>
        guid.startsWith('{') ? undefined : `{${guid}}`,
      ),
    },
    UNSPACED_FIELDS,
  ),
};
