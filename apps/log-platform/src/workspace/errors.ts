import { messageOf } from '@parapet/logs/tally';

/** Another process holds the workspace's lock. */
export class WorkspaceInUse extends Error {}

export class DiskFull extends Error {
  /** Insufficient Storage, should it reach a caller of the API. */
  readonly statusCode = 507;

  constructor(cause?: unknown) {
    super(
      "The workspace's disk is full. What was saved before is safe: free some space and try again.",
      { cause },
    );
  }
}

export const isFatal = (error: unknown) =>
  /FATAL Error|has been invalidated/.test(messageOf(error));

export const isLockConflict = (error: unknown) =>
  /Could not set lock|used by another process|already open in/.test(messageOf(error));

const NO_SPACE = /ENOSPC|EDQUOT|EFBIG|No space left|quota exceeded|File too large|not enough space/;

export const explainStorageError = (error: unknown) =>
  NO_SPACE.test(messageOf(error)) ? new DiskFull(error) : error;
