import { Matcher } from '@parapet/detection/matcher';
import { commonFields } from '@parapet/logs/products';
import { workerData } from 'piscina';
import { subjectOf } from '../alerts/subject';
import type { StoredRow } from '../events/stored-batches';
import { parseFields } from '../events/stored-event';
import { unpackRules, type PackedRules } from '../scan/packed-rules';
import { toJson } from '../workspace/json';

const matcher = new Matcher(unpackRules(workerData as PackedRules));

/** The matches among stored events, as JSON rows. */
export default function rematch(rows: StoredRow[]): string {
  return toJson(
    rows.flatMap(({ ts, key, product, fields }) => {
      const event = { product, fields: parseFields(fields) };
      const rules = matcher.match(event);
      const subject = rules.length > 0 ? subjectOf(commonFields(event)) : '';
      return rules.map(({ id }) => ({ rule_id: id, ts, key, subject }));
    }),
  );
}
