import type { Schemas } from '@parapet/api-contract';
import type { Batch } from '@parapet/logs/files';
import type { StageTask } from '../imports/stage.worker';
import type { SourceRow } from '../sources/source-rows';
import type { Sql } from '../workspace/sql';

/** Records for one live source, which are stored together or not at all. */
export interface Delivery {
  /** What is given here replaces what the source's row has. */
  source: Pick<SourceRow, 'id' | 'path'> & Partial<SourceRow>;
  batches: Batch[];
  timezone?: string;
  /** Without it, the records follow on those that the source has. */
  request?: StageTask['request'];
  /** What went wrong before there were any batches. */
  problem?: string;
  /** Whose sign of life the records are. */
  feed?: { name: string; kind: Schemas['Feed']['kind']; heardAt: number };
  /** In the transaction, before the records. Gives the row that they add to. */
  before?(sql: Sql, row: SourceRow | undefined): Promise<SourceRow | undefined>;
  /** In the transaction, after the records, with the row that they were added to. */
  after?(sql: Sql, earlier: SourceRow | undefined, hadRecords: boolean): Promise<void>;
}

/** What became of a delivery's records. */
export interface Receipt {
  events: number;
  duplicates: number;
  rejected: number;
  problems: string[];
}
