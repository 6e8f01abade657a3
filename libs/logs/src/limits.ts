const MB = 1024 * 1024;

/** Each is well above what real logs hold. docs/log-formats.md states them. */
export const LIMITS = {
  /** One JSON or XML record. Windows itself stops at 64 kB. */
  recordBytes: 4 * MB,
  /** One EVTX record once its templates are filled in. */
  renderedCharacters: 2 * MB,
  /** Elements or objects inside one another in a record. */
  nesting: 64,
  /** Text in which no record starts, before the rest of the file is given up. */
  bytesWithoutRecord: 64 * MB,
  /** Archives inside one another. */
  archiveDepth: 4,
  /** Entries in one file on disk, those of inner archives included. */
  archiveEntries: 100_000,
  /** A file on disk may unpack to this, plus `expansionRatio` times its own size. */
  expansionBytes: 512 * MB,
  expansionRatio: 300,
  /** Problems named for one batch; the rest are counted. */
  problemsPerBatch: 10,
} as const;

export const megabytes = (bytes: number) => `${Math.round(bytes / MB)} MB`;
