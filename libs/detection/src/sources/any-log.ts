import type { EventFields } from '@parapet/logs/event';
import { commonFields } from '@parapet/logs/products';
import type { Fields } from '../event';
import { TIMESTAMP } from '../query/field-names';
import { fieldMap, gathered, own, type Field, type FieldMap } from './field';
import type { Source } from './source';

/** The log source of a rule that reads every event as a hunt does. It is Parapet's own. */
export const ANY_LOG = { product: 'any' };

const EVERY_VALUE = gathered((fields) => Object.keys(fields).filter((name) => name !== TIMESTAMP));

/** An event's own fields with the common ones over them. Without a product, it brings both. */
export function anyLogSource(product?: string): Source {
  // All of a rule's fields are read from one event before the next comes.
  let last: { own: Fields; all: Fields } | undefined;
  function withCommon(fields: Fields): Fields {
    if (!product) return fields;
    if (last?.own !== fields) {
      const common = Object.entries(commonFields({ product, fields } as EventFields));
      const given = Object.fromEntries(common.filter(([, value]) => value !== undefined));
      last = { own: fields, all: { ...fields, ...given } };
    }
    return last.all;
  }
  const widened = (field: Field): Field => ({
    read: (fields) => field.read(withCommon(fields)),
    origins: (fields) => field.origins(withCommon(fields)),
    supply: 'regular',
  });
  const [named, every] = [fieldMap((name) => widened(own(name))), widened(EVERY_VALUE)];
  const fields: FieldMap = (name) => (name === null ? every : named(name));
  return { logSource: ANY_LOG, label: 'any log', fields };
}
