import type { Filter } from '../filter/filter';
import type { LogSource } from '../rule';
import type { FieldMap } from './field';

/** The events that answer to a Sigma log source, and how its field names are found in them. */
export interface Source {
  logSource: LogSource;
  /** For people: "Sysmon 11". */
  label: string;
  /** Absent for every channel. */
  channels?: string[];
  /** Absent for every event of the channels. */
  eventIds?: string[];
  /** Tells apart the categories that share an event id. */
  when?: Filter;
  fields: FieldMap;
}

/** A rule may leave out the product, but a category or a service must be the source's own. */
export function serves({ logSource: offered }: Source, wanted: LogSource): boolean {
  return (
    wanted.category === offered.category &&
    (wanted.product === undefined || wanted.product === offered.product) &&
    (wanted.service === undefined || wanted.service === offered.service)
  );
}
