import { trialOf } from '@parapet/detection/trial/trial';
import { workerData } from 'piscina';
import type { StoredRow } from '../events/stored-batches';
import { parseFields } from '../events/stored-event';
import { commonValue } from '../scan/common-value';
import { unpackRules, type PackedRules } from '../scan/packed-rules';
import { commonFields } from '@parapet/logs/products';

const tryOn = trialOf(unpackRules(workerData as PackedRules));

function* triedIn(rows: StoredRow[]) {
  for (const { ts, key, product, fields } of rows) {
    const event = { product, fields: parseFields(fields) };
    const common = () => commonValue(commonFields(event));
    yield { key: { ts, key }, time: ts, eventFor: () => event, common };
  }
}

export default function trial(rows: StoredRow[]) {
  return tryOn(triedIn(rows));
}
