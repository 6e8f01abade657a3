import type { Schemas } from '@parapet/api-contract';
import type { Company } from '../incidents/census';

type Maybe<Value> = Value | Promise<Value>;
type Coverage = Schemas['ReportCoverage'];

export interface Cited extends Omit<Schemas['CitedRecord'], 'host' | 'user'> {
  time: number;
  description: string;
  /** Under Elastic Common Schema names. */
  common: Partial<Record<string, string | string[]>>;
}

/** What a platform knows of its logs, beyond what its cases hold. */
export interface Evidence extends Company {
  /** Those that are held, in any order. */
  records(eventIds: string[], withRaw: boolean): Maybe<Cited[]>;
  rules(alertIds: string[]): Maybe<Schemas['CitedRule'][]>;
  sources(): Maybe<Schemas['Source'][]>;
  /** Every removal, the oldest first. */
  removals(): Maybe<Coverage['removedSources']>;
  exceptions(): Maybe<Schemas['Exception'][]>;
  blindness(): Maybe<
    Omit<Coverage, 'hosts' | 'sources' | 'otherFlawedSources' | 'removedSources' | 'hidden'>
  >;
}

export const valueOf = ({ common }: Cited, field: string) => [common[field] ?? []].flat()[0];
