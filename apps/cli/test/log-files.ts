import { toEvtxDump } from '@parapet/logs/write/text';

export { writeEvtx } from '@parapet/logs/write/evtx';

export const jsonLines = (records) => records.map((record) => `${toEvtxDump(record)}\n`).join('');
