import { createHash } from 'node:crypto';
import type { Batch } from './batch';
import { cutEvtx } from './evtx/cut';
import { LIMITS } from './limits';
import { gzipContent } from './sources/gzip';
import { Pending } from './sources/pending';
import { recognise } from './sources/recognise';
import { BLOCK_BYTES, fileSource, type Source } from './sources/source';
import { causeOf, walk } from './sources/walk';
import { zipEntries } from './sources/zip';
import { cutText } from './text/cut';
import { toUtf8 } from './text/encoding';
import { checkTimezone } from './time';

export type { Batch };
export type LogFormat = Batch['format'];

export interface FindOptions {
  /** Folders to leave out. */
  exclude?: string[];
  /** For times that name no zone: `Europe/Berlin` or `+01:00`. UTC by default. */
  timezone?: string;
  /** False saves the hashing when `sha256()` will not be asked for. */
  hash?: boolean;
}

export interface LogFile {
  /** For an entry of a zip, `a.zip/dir/x.evtx`. */
  path: string;
  /** Undefined if it is not read. */
  format: LogFormat | undefined;
  /** Why it is not read. */
  problem?: string;
  /** It may well hold events, as opposed to not being a log. */
  unreadable?: boolean;
  /** Its share of `totalBytes`. */
  bytes: number;
  /** How much of that has been read so far. */
  bytesRead: number;
  /** Never throws. Read them before asking for the next file. */
  batches(): AsyncIterable<Batch>;
  /** Of the unpacked content, once `batches()` has ended. */
  sha256(): string;
}

function unread(path: string, size: number, problem: string, unreadable?: boolean): LogFile {
  const batches = async function* () {};
  return {
    path,
    format: undefined,
    problem,
    unreadable,
    bytes: size,
    bytesRead: size,
    batches,
    sha256: () => '',
  };
}

const failed = ({ path, weight }: Source, cause: string) =>
  unread(path, weight, `It cannot be read: ${cause}.`, true);

type Cut = (blocks: AsyncIterable<Buffer>) => AsyncIterable<Batch>;

function logFile(source: Source, format: LogFormat, cut: Cut, options: FindOptions): LogFile {
  let digest = '';
  const showProgress = (fraction: number) => {
    file.bytesRead = Math.floor(source.weight * Math.min(1, fraction));
  };
  async function* blocks() {
    const hash = options.hash === false ? undefined : createHash('sha256');
    try {
      for await (const block of source.open(showProgress)) {
        hash?.update(block);
        yield block;
      }
    } finally {
      digest = hash?.digest('hex') ?? '';
    }
  }
  async function* batches() {
    yield* cut(blocks());
    showProgress(1);
  }
  const file: LogFile = {
    path: source.path,
    format,
    bytes: source.weight,
    bytesRead: 0,
    batches,
    sha256: () => digest,
  };
  return file;
}

async function* filesInZip(zip: Source, options: FindOptions): AsyncGenerator<LogFile> {
  let left = zip.weight;
  let empty = true;
  try {
    for await (const entry of zipEntries(zip)) {
      if (zip.allowance.spent)
        throw new Error('the rest of the archive is past the limit on unpacking');
      empty = false;
      left -= entry.weight;
      yield* filesIn(entry, options);
    }
    if (empty) yield unread(zip.path, left, 'It is an empty zip.');
  } catch (error) {
    yield failed({ ...zip, weight: left }, causeOf(error));
  }
}

async function* filesIn(source: Source, options: FindOptions): AsyncGenerator<LogFile> {
  const head = new Pending(source.open());
  const whole = !(await head.fill(BLOCK_BYTES));
  await head.close();
  const content = recognise(head.bytes, whole, source.writtenAt);

  if (content.kind === 'other') {
    if (head.failure) yield failed(source, head.failure);
    else yield unread(source.path, source.weight, content.problem, content.unreadable);
  } else if (content.kind === 'text') {
    const { format, encoding } = content;
    const cut: Cut = (blocks) => cutText(toUtf8(blocks, encoding), format, options.timezone);
    yield logFile(source, format.format, cut, options);
  } else if (content.kind === 'evtx') yield logFile(source, 'evtx', cutEvtx, options);
  else if (source.depth >= LIMITS.archiveDepth) {
    yield failed(source, `archives are nested deeper than the limit of ${LIMITS.archiveDepth}`);
  } else if (content.kind === 'gzip') yield* filesIn(gzipContent(source), options);
  else yield* filesInZip(source, options);
}

/** Every file under `paths`, archives opened. Throws before any is read if a path is not there. */
export async function* findFiles(
  paths: string[],
  options: FindOptions = {},
): AsyncGenerator<LogFile> {
  if (options.timezone) checkTimezone(options.timezone);
  for await (const { path, size, writtenAt = 0, problem, unreadable } of walk(
    paths,
    options.exclude,
  )) {
    if (problem) yield unread(path, size, problem, unreadable);
    else yield* filesIn(fileSource(path, size, writtenAt), options);
  }
}

/** What the `bytesRead` of all files add up to in the end. */
export async function totalBytes(paths: string[], options: FindOptions = {}): Promise<number> {
  let total = 0;
  for await (const file of walk(paths, options.exclude)) total += file.size;
  return total;
}
