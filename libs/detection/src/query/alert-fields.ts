import { FieldNames } from './field-names';
import type { Span } from './query-error';

/** What a query of alerts can ask of an alert itself. */
export const ALERT_FACTS = [
  'rule',
  'technique',
  'tactic',
  'level',
  'severity',
  'score',
  'status',
  'verdict',
  'reason',
  'owner',
  'host',
  'user',
  'matches',
  'id',
] as const;

export type AlertFact = (typeof ALERT_FACTS)[number];

/** No log's field begins so, since a query could not name it. */
const MARK = '\0';

export const factOf = (field: string | null) => ALERT_FACTS.find((fact) => field === MARK + fact);

/**
 * Logs have fields of these names too, such as Windows' `Status`. In lower case a name means the
 * alert's fact alone; written otherwise, also the events' field.
 */
export class AlertFieldNames extends FieldNames {
  /** What `ip` means, as `host` and `user` name an alert's other objects. */
  readonly #addresses: string[];

  constructor(eventFields: Iterable<string>) {
    const names = [...eventFields];
    const addresses = names.filter((name) => /(^|\.)ip$/i.test(name));
    super([...ALERT_FACTS, ...names, ...(addresses.length > 0 ? ['ip'] : [])]);
    this.#addresses = addresses;
  }

  override resolve(name: string, written?: Span): string[] {
    const fields = super.resolve(name, written);
    if (name.toLowerCase() === 'ip') return this.#addresses;
    const fact = ALERT_FACTS.find((each) => each === name.toLowerCase());
    if (!fact) return fields;
    return [MARK + fact, ...(name === fact ? [] : fields.filter((field) => field !== fact))];
  }
}
