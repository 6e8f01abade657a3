import type { Refusal } from '@parapet/detection/rule';
import type { FileReport } from '../scan/file-tally';

/** What `parapet import --json` prints. */
export interface ImportSummary {
  events: number;
  duplicates: number;
  rejected: number;
  /** All that the workspace now holds. */
  alerts: number;
  /** The matches that its exceptions hide, if there are any. */
  hidden?: number;
  files: FileReport[];
  rules: {
    loaded: number;
    refused: Refusal[];
    /** Loaded ones that cannot fire on the workspace's logs. */
    blind?: number;
    /** Remembered paths that could not be read, whose rules run as they were last seen. */
    kept: Refusal[];
  };
}
