import { writtenBy } from '../hosts/written-by';
import { standsIn, WHOLE_EVENT } from '../indicators/in-text';
import { allOf, anyOf, NO_EVENT, q, rowsOf, within, type Query } from '../query';
import { distinct, fileNameOf, grouped, type Logs, type Subject } from '../subject';
import {
  atPathsOrHashes,
  copiesQuery,
  FILE_ROLES,
  nearFiles,
  type Copy,
  type FileNaming,
} from './copies';

export interface LoggedFile extends Subject {
  /** The most seen first. Empty for a hash that only stands in the text of events. */
  copies: Copy[];
}

const HASH_PREFIXES: Partial<Record<number, string>> = { 32: 'md5:', 40: '', 64: 'sha256:' };

export const hashesOf = ({ md5, sha1, sha256 }: FileNaming) => distinct([sha1, sha256, md5]);

function toFile(id: string, all: Copy[]): LoggedFile {
  const copies = all.toSorted(
    (a, b) => b.eventCount - a.eventCount || (a.path ?? '').localeCompare(b.path ?? ''),
  );
  const detail = copies.find(({ path }) => path)?.path;
  return {
    ref: { kind: 'file', id, name: detail ? fileNameOf(detail) : id },
    detail,
    copies,
    get named() {
      const hashes = distinct(copies.flatMap(hashesOf));
      const unhashed = copies.filter((copy) => hashesOf(copy).length === 0);
      const paths = distinct(unhashed.map(({ path }) => path));
      const places = unhashed.map(({ host = '', path }) => `${host}|${path}`);
      return within(
        nearFiles(paths, hashes),
        anyOf(
          FILE_ROLES.map(
            ({ path, md5, sha1, sha256 }) =>
              q`coalesce(${sha1}, ${sha256}, ${md5}) IN ${hashes}
              OR ${path} IN ${paths} AND coalesce(${sha1}, ${sha256}, ${md5}) IS NULL
                AND concat("host.name", '|', ${path}) IN ${places}`,
          ),
        ),
      );
    },
  };
}

/** The files at these paths or with these hashes. */
export async function readFiles(logs: Logs, paths: string[], hashes: string[], among = q`true`) {
  if (paths.length + hashes.length === 0) return [];
  const read = (linking: Query) =>
    rowsOf<Copy>(logs.db, copiesQuery(logs, allOf(among, atPathsOrHashes(paths, hashes)), linking));
  const own = await read(NO_EVENT);
  // Other files' events matter only where they may give the SHA-1 that these lack.
  const lacksSha1 = own.some(({ id }) => /^(?:md5|sha256):/.test(id));
  const copies = lacksSha1 ? await read(q`true`) : own;
  return [...grouped(copies, ({ id }) => id)].map(([id, all]) => toFile(id, all));
}

const keyOf = ({ host, path, md5, sha1, sha256 }: FileNaming) =>
  JSON.stringify([host, path, md5, sha1, sha256]);

export async function filesMeantBy(logs: Logs, namings: FileNaming[], among?: Query) {
  const paths = distinct(namings.map(({ path }) => path));
  const files = await readFiles(logs, paths, distinct(namings.flatMap(hashesOf)), among);
  const byCopy = new Map(files.flatMap((file) => file.copies.map((copy) => [keyOf(copy), file])));
  return (naming: FileNaming): Subject | undefined => {
    const file = byCopy.get(keyOf(naming));
    // The name that this event uses, which tells of a renamed copy.
    const name = naming.path ? fileNameOf(naming.path) : file?.ref.name;
    return file && name
      ? { ref: { ...file.ref, name }, detail: naming.path, named: file.named }
      : undefined;
  };
}

/** Enough for a link. A SHA-1 is its file's id, so an event that gives one needs no other. */
export async function fileLinksFor(logs: Logs, namings: FileNaming[]) {
  const open = namings.filter((each) => (each.path ? !each.sha1 : hashesOf(each).length > 0));
  // Only its own host can tell what lay at a path.
  const names = open.flatMap(({ host = '' }) => [
    host,
    ...logs.hosts.namesOf(logs.hosts.idOf(host) ?? ''),
  ]);
  const meantBy = await filesMeantBy(
    logs,
    open,
    open.every(({ path }) => path) ? writtenBy(names, q`host`) : undefined,
  );
  return (naming: FileNaming): Pick<Subject, 'ref' | 'detail'> | undefined => {
    const { sha1, path } = naming;
    if (!sha1 || !path) return meantBy(naming);
    return { ref: { kind: 'file', id: sha1, name: fileNameOf(path) }, detail: path };
  };
}

/** A hash that no event gives as a file's, though it may stand in a command line or a script. */
export function bareHash(hash: string): LoggedFile {
  return {
    ref: { kind: 'file', id: `${HASH_PREFIXES[hash.length] ?? ''}${hash}`, name: hash },
    copies: [],
    named: NO_EVENT,
    mentioned: standsIn(WHOLE_EVENT, { type: 'sha1', value: hash }),
  };
}

function readFileId({ hosts }: Logs, id: string) {
  const hash = /^(?:md5:|sha1:|sha256:)?([\da-f]+)$/.exec(id.trim().toLowerCase())?.[1];
  if (hash && hash.length in HASH_PREFIXES) {
    return { hash, isMeant: (copy: Copy) => hashesOf(copy).includes(hash) };
  }
  const [, host = '', path] = /^path:([^|]*)\|(.+)$/s.exec(id) ?? [];
  const isMeant = (copy: Copy) =>
    hashesOf(copy).length === 0 && hosts.idOf(copy.host ?? '') === hosts.idOf(host);
  return path === undefined ? undefined : { path, isMeant };
}

/** By any of its hashes, or by a path at which an event gives no hash. */
export async function findFile(logs: Logs, id: string) {
  const wanted = readFileId(logs, id);
  if (!wanted) return undefined;
  const { path, hash, isMeant } = wanted;
  let file = (await readFiles(logs, distinct([path]), distinct([hash]))).find(({ copies }) =>
    copies.some(isMeant),
  );
  // Its hashes lead to its other paths, and those to the events that give no hash.
  for (let known = 0; file && !file.ref.id.startsWith('path:');) {
    const paths = distinct(file.copies.map((copy) => copy.path));
    const hashes = distinct(file.copies.flatMap(hashesOf));
    if (paths.length + hashes.length <= known) break;
    known = paths.length + hashes.length;
    const wider = await readFiles(logs, paths, hashes);
    file = wider.find(({ copies }) =>
      copies.some((c) => hashesOf(c).some((h) => hashes.includes(h))),
    );
  }
  return file ?? (hash === undefined ? undefined : bareHash(hash));
}
