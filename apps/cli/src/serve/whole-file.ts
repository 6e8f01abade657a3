import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

// It holds the company's data, even without credentials.
const OWNER_ONLY = 0o600;

/** It keeps no file open, because Windows does not replace one that is. */
function writeAt(path: string, bytes: Buffer, position: number) {
  const file = fs.openSync(path, 'r+');
  try {
    // One call may write only a part, as when the disk fills.
    for (let done = 0; done < bytes.length;) {
      done += fs.writeSync(file, bytes, done, bytes.length - done, position + done);
    }
  } finally {
    fs.closeSync(file);
  }
}

/** A copy that can take the file's place. Some file systems and mounts allow none. */
function openTwin(path: string, content: Buffer) {
  if (!fs.statSync(path).isFile()) return undefined;
  const beside = (ending: string) =>
    join(dirname(path), `.${basename(path)}.${process.pid}.${ending}`);
  const [twin, held] = [beside('next'), beside('last')];
  const remove = () => [twin, held].forEach((each) => fs.rmSync(each, { force: true }));
  function swap() {
    fs.rmSync(held, { force: true });
    fs.linkSync(path, held);
    fs.renameSync(twin, path);
    fs.renameSync(held, twin);
  }
  try {
    remove();
    fs.writeFileSync(twin, content, { mode: OWNER_ONLY, flag: 'wx' });
    swap();
    process.once('exit', remove);
    return { path: twin, swap };
  } catch {
    remove();
    return undefined;
  }
}

/**
 * A file that grows between a fixed opening and closing, and is whole at every instant. No write is
 * atomic but a rename is, so two copies take turns: the hidden one catches up, and then they swap.
 */
export function openWholeFile(name: string, opening: string, closing: string) {
  const [content, tail] = [Buffer.from(opening + closing), Buffer.from(closing)];
  fs.writeFileSync(name, content, { mode: OWNER_ONLY });
  const path = fs.realpathSync(name);
  if (fs.statSync(path).isFile()) fs.chmodSync(path, OWNER_ONLY);
  const twin = openTwin(path, content);
  const target = twin?.path ?? path;
  let end = Buffer.byteLength(opening);
  /** What the target lacks of the shown file. */
  let lacking = Buffer.alloc(0);

  return {
    /** Gives the position of the text's end. If it throws, the file is as it was. */
    append(text: string) {
      const added = Buffer.from(text);
      const from = end - lacking.length;
      try {
        writeAt(target, Buffer.concat([lacking, added, tail]), from);
        twin?.swap();
      } catch (error) {
        writeAt(target, tail, from);
        fs.truncateSync(target, from + tail.length);
        throw error;
      }
      if (twin) lacking = added;
      return (end += added.length);
    },

    /** Replaces a few bytes of what one `append` wrote. */
    overwrite(position: number, text: string) {
      const bytes = Buffer.from(text);
      const from = end - lacking.length;
      writeAt(path, bytes, position);
      if (position >= from) bytes.copy(lacking, position - from);
      else writeAt(target, bytes, position);
    },
  };
}
