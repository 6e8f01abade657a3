import type { Schemas } from '@parapet/api-contract';
import type { Refusal } from '@parapet/detection/rule';

export interface FileReport {
  path: string;
  /** Null for what is not a log. */
  format: string | null;
  status: Schemas['SourceStatus'];
  /** New ones. */
  events: number;
  duplicates: number;
  rejected: number;
  problem?: string;
  notes?: string[];
}

/** What `parapet import --json` prints. */
export interface ImportSummary {
  events: number;
  duplicates: number;
  rejected: number;
  /** All that the workspace now holds. */
  alerts: number;
  files: FileReport[];
  rules: {
    loaded: number;
    refused: Refusal[];
    /** Loaded ones that cannot fire on the workspace's logs. */
    blind: number;
    /** Remembered paths that could not be read, whose rules run as they were last seen. */
    kept: Refusal[];
  };
}
